-- Two outer joins, one of them over an aggregate.
-- compare: final
SELECT m.name, l.lot_id, COALESCE(s.n, 0) AS bid_count, s.highest
FROM members m
LEFT JOIN lots l ON m.member_id = l.seller
LEFT JOIN (SELECT lot_id, COUNT(*) AS n, MAX(price) AS highest FROM bids GROUP BY lot_id) s ON l.lot_id = s.lot_id;
