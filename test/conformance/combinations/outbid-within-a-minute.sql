-- An outer interval join of a table with itself, under an aggregate.
-- compare: final
SELECT a.lot_id, COUNT(DISTINCT a.bid_id) AS bid_count, COUNT(b.bid_id) AS quick_raises
FROM bids a
LEFT JOIN bids b
  ON a.lot_id = b.lot_id AND b.price > a.price AND b.ts > a.ts AND b.ts <= a.ts + INTERVAL '1' MINUTE
GROUP BY a.lot_id;
