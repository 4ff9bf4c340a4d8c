-- Where a time attribute becomes a plain timestamp.
EXPLAIN CHANGELOG_MODE
SELECT t.ts, u.rt, u.pt FROM t JOIN u ON t.a + 1 = u.a;

EXPLAIN CHANGELOG_MODE
SELECT DATE_FORMAT(ts, 'HH'), CURRENT_WATERMARK(ts) FROM t WHERE ts > TIMESTAMP '2020-01-01 00:00:00';

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, MIN(ts) FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE) GROUP BY window_start, window_end;

EXPLAIN CHANGELOG_MODE
SELECT t.a FROM t JOIN u ON t.a = u.a AND t.ts = u.rt;
