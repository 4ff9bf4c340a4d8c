-- A filter that looks selective keeps the table function apart from the aggregate, unless very few rows pass anyway.
EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, b, COUNT(*)
FROM TABLE(TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '2' MINUTE))
WHERE b LIKE 'a%'
GROUP BY window_start, window_end, b;

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, COUNT(*)
FROM TABLE(HOP(TABLE t, DESCRIPTOR(ts), INTERVAL '2' MINUTE, INTERVAL '4' MINUTE))
WHERE a IS NULL AND c = 1
GROUP BY window_start, window_end;

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, b, COUNT(*)
FROM TABLE(TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '2' MINUTE))
WHERE a IS NULL AND c IN (1, 2, 3, 4)
GROUP BY window_start, window_end, b;
