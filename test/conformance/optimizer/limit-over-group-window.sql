-- The projection of a group window's properties stays below a limit.
EXPLAIN CHANGELOG_MODE
SELECT TUMBLE_START(ts, INTERVAL '1' MINUTE) AS s, MAX(a) AS m FROM t GROUP BY TUMBLE(ts, INTERVAL '1' MINUTE) ORDER BY m LIMIT 2;
