-- An aggregate over an aggregate over a join.
-- compare: final
SELECT category, AVG(closing_price) AS average
FROM (
  SELECT l.lot_id, l.category, MAX(b.price) AS closing_price
  FROM lots l, bids b
  WHERE l.lot_id = b.lot_id AND b.ts BETWEEN l.opened AND l.closes
  GROUP BY l.lot_id, l.category
)
GROUP BY category;
