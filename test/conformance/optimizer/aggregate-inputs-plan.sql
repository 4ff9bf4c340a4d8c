-- Unused calls go, and a projection that only reorders moves above the aggregate.
EXPLAIN CHANGELOG_MODE
SELECT b, a, COUNT(*) FROM (SELECT a, b, SUM(c) AS s FROM p GROUP BY a, b) GROUP BY b, a;

EXPLAIN CHANGELOG_MODE
SELECT b, 5 AS k, COUNT(*) FROM p GROUP BY b, 5;

EXPLAIN CHANGELOG_MODE
SELECT b, MAX(n), MIN(n) FROM (SELECT a, b, COUNT(*) AS n FROM p GROUP BY a, b) GROUP BY b;
