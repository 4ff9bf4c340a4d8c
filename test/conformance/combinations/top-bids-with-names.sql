-- A join over a Top-N.
-- compare: final
SELECT t.lot_id, t.rn, m.name, t.price
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY lot_id ORDER BY price DESC) AS rn FROM bids) t
JOIN members m ON t.bidder = m.member_id
WHERE t.rn <= 2;
