-- The plan of category-leaderboard.
EXPLAIN CHANGELOG_MODE
SELECT category, name, spent, rn
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY category ORDER BY spent DESC, name) AS rn
  FROM (
    SELECT l.category, m.name, SUM(b.price) AS spent
    FROM bids b
    JOIN lots l ON b.lot_id = l.lot_id
    JOIN members m ON b.bidder = m.member_id
    GROUP BY l.category, m.name
  )
)
WHERE rn <= 2;
