-- The plan of latest-bid-by-city.
CREATE VIEW latest_bids AS
SELECT bidder, lot_id, price
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY bidder, lot_id ORDER BY ts DESC) AS rn FROM bids)
WHERE rn = 1;
EXPLAIN CHANGELOG_MODE
SELECT m.city, COUNT(*) AS standing, SUM(b.price) AS committed
FROM latest_bids b JOIN members m ON b.bidder = m.member_id
GROUP BY m.city;
