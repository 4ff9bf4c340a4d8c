-- A window over a union of two tables.
-- compare: rows
CREATE VIEW activity AS
SELECT 'bid' AS kind, bidder AS who, ts FROM bids
UNION ALL
SELECT 'lot' AS kind, seller AS who, opened AS ts FROM lots;
SELECT window_start, kind, COUNT(DISTINCT who) AS people, COUNT(*) FILTER (WHERE who <= 2) AS by_founders
FROM TABLE(TUMBLE(TABLE activity, DESCRIPTOR(ts), INTERVAL '5' MINUTE))
GROUP BY window_start, window_end, kind;
