-- Filters move into a join's inputs, and across its keys.
EXPLAIN CHANGELOG_MODE
SELECT t.b FROM t LEFT JOIN u ON t.a = u.a WHERE t.a = 3;

EXPLAIN CHANGELOG_MODE
SELECT t.b FROM t JOIN u ON t.c = u.a WHERE t.c > 3;

EXPLAIN CHANGELOG_MODE
SELECT t.b FROM t LEFT JOIN u ON t.a = u.a WHERE u.f BETWEEN 1 AND 5;

EXPLAIN CHANGELOG_MODE
SELECT t.b FROM t JOIN u ON t.a = u.a WHERE (t.c > 30 AND u.e = 'x') OR (t.c < 10 AND u.e = 'yy');
