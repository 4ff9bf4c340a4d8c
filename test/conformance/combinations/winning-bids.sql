-- A Top-1 over a join.
-- compare: final
SELECT lot_id, category, bidder, price
FROM (
  SELECT l.lot_id, l.category, b.bidder, b.price,
    ROW_NUMBER() OVER (PARTITION BY l.lot_id ORDER BY b.price DESC) AS rn
  FROM lots l JOIN bids b ON l.lot_id = b.lot_id AND b.ts <= l.closes
)
WHERE rn <= 1;
