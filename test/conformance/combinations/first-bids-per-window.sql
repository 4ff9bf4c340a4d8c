-- A window aggregate over a keep-first deduplication.
CREATE VIEW first_bids AS
SELECT bidder, lot_id, ts
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY bidder, lot_id ORDER BY ts) AS rn FROM bids)
WHERE rn = 1;
SELECT window_start, COUNT(*) AS newcomers, COUNT(DISTINCT lot_id) AS lots
FROM TABLE(TUMBLE(TABLE first_bids, DESCRIPTOR(ts), INTERVAL '3' MINUTE))
GROUP BY window_start, window_end;
