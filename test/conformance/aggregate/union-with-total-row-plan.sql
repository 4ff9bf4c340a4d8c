-- A NOT NULL column is cast to the nullable type of the union.
EXPLAIN CHANGELOG_MODE SELECT customer, COUNT(*) FROM orders GROUP BY customer UNION ALL SELECT 'total', COUNT(*) FROM orders;
