-- A constant key that leaves the GROUP BY leaves its input too.
EXPLAIN CHANGELOG_MODE
SELECT b, a, SUM(c * d) FROM p WHERE a IS NULL GROUP BY b, a;
