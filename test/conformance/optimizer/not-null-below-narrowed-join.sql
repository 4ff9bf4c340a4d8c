-- A test for NULL turns an outer join into an inner one, and then goes where the column cannot be NULL.
EXPLAIN CHANGELOG_MODE
SELECT t.b, g.n FROM t LEFT JOIN (SELECT a, COUNT(*) AS n FROM u GROUP BY a) g ON t.a = g.a WHERE g.n IS NOT NULL;
