-- Keys are grouped in the table's order where that saves the projection above.
EXPLAIN CHANGELOG_MODE
SELECT a, b, MAX(c) AS c FROM p WHERE a <> 2 GROUP BY b, a;

EXPLAIN CHANGELOG_MODE
SELECT a, b, MAX(c) + 1 AS c FROM p WHERE a <> 2 GROUP BY b, a;
