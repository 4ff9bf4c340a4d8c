-- A computed column and a condition that looks selective make Flink number every row instead of deduplicating.
EXPLAIN CHANGELOG_MODE
SELECT UPPER(b), a
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY a ORDER BY ts) AS rn FROM t)
WHERE rn = 1 AND b LIKE '%a%';

SELECT UPPER(b), a
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY a ORDER BY ts) AS rn FROM t)
WHERE rn = 1 AND b LIKE '%a%';

EXPLAIN CHANGELOG_MODE
SELECT a + 1
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY a ORDER BY c) AS rn FROM t)
WHERE rn <= 2 AND d IS NULL;
