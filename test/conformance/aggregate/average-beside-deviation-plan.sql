-- A standard deviation makes the planner rewrite AVG and SUM as sums and counts too.
EXPLAIN CHANGELOG_MODE SELECT city, COUNT(*), AVG(price), STDDEV(price), SUM(qty) FROM orders GROUP BY city;
