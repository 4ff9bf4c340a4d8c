-- AVG is worked out of a SUM and a COUNT that the query has anyway.
EXPLAIN CHANGELOG_MODE
SELECT b, SUM(d), COUNT(d), AVG(d) FROM p GROUP BY b;

EXPLAIN CHANGELOG_MODE
SELECT SUM(a), COUNT(a), AVG(a) FROM p;

EXPLAIN CHANGELOG_MODE
SELECT b, SUM(n) FROM (SELECT b, window_start, COUNT(*) AS n FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE) GROUP BY b, window_start, window_end) GROUP BY b;
