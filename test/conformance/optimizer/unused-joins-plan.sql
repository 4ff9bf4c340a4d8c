-- An outer join whose padded side is not read can go.
EXPLAIN CHANGELOG_MODE
SELECT t.b FROM t LEFT JOIN (SELECT a, COUNT(*) AS n FROM u GROUP BY a) g ON t.a = g.a;

EXPLAIN CHANGELOG_MODE
SELECT DISTINCT t.b FROM t LEFT JOIN u ON t.a = u.a;
