-- Rows of literals are one node of a common type; a computed cell makes each row a SELECT of its own.
EXPLAIN SELECT * FROM (VALUES (1, 'a', 1.5), (3000000000, 'bc', 22.25)) AS v (n, s, d);
SET 'execution.runtime-mode' = 'batch';
SELECT * FROM (VALUES (1, CAST(NULL AS STRING)), (1 + 1, 'x')) AS v (n, s) ORDER BY 1 DESC;
