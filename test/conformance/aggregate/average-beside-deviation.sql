-- A standard deviation makes the planner rewrite AVG and SUM as sums and counts too.
SELECT city, COUNT(*), AVG(price), STDDEV(price), SUM(qty) FROM orders GROUP BY city;
