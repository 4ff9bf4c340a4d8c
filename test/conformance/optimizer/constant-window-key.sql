-- A column that a filter pins stays a window's key, unless it is also selected.
EXPLAIN CHANGELOG_MODE
SELECT a, SUM(c) OVER (PARTITION BY b ORDER BY ts) FROM t WHERE b = 'x';

EXPLAIN CHANGELOG_MODE
SELECT b, SUM(c) OVER (PARTITION BY b ORDER BY ts) FROM t WHERE b = 'x';
