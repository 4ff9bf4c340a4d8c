-- Operands that change nothing are dropped.
EXPLAIN CHANGELOG_MODE
SELECT a * 1.0 AS w, a + 0 AS x, -(-a) AS y, CAST(CAST(a AS BIGINT) AS INT) AS z FROM p;
