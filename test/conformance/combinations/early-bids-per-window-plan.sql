-- The plan of early-bids-per-window.
CREATE VIEW early_bids AS
SELECT l.category, b.price, b.ts
FROM lots l JOIN bids b ON l.lot_id = b.lot_id AND b.ts BETWEEN l.opened AND l.opened + INTERVAL '3' MINUTE;
EXPLAIN CHANGELOG_MODE
SELECT window_start, category, COUNT(*) AS n, MIN(price) AS lowest
FROM TABLE(TUMBLE(TABLE early_bids, DESCRIPTOR(ts), INTERVAL '5' MINUTE))
GROUP BY window_start, window_end, category;
