-- A full join of two aggregates.
-- compare: final
SELECT COALESCE(b.bidder, s.seller) AS member_id, b.bid_count, s.lot_count
FROM (SELECT bidder, COUNT(*) AS bid_count FROM bids WHERE price > 300 GROUP BY bidder) b
FULL JOIN (SELECT seller, COUNT(*) AS lot_count FROM lots GROUP BY seller) s ON b.bidder = s.seller;
