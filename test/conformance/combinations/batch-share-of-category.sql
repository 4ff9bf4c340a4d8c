-- Batch mode: two OVER windows on an aggregate over an outer join.
SET 'execution.runtime-mode' = 'batch';
SELECT category, lot_id, n,
  RANK() OVER (PARTITION BY category ORDER BY n DESC) AS place,
  SUM(n) OVER (PARTITION BY category) AS category_total
FROM (
  SELECT l.category, l.lot_id, COUNT(b.bid_id) AS n
  FROM lots l LEFT JOIN bids b ON l.lot_id = b.lot_id
  GROUP BY l.category, l.lot_id
)
ORDER BY category, lot_id;
