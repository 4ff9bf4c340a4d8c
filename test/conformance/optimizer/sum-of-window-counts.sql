-- Above a window aggregate, a SUM of counts becomes $SUM0 unless rows are filtered or computed on the way.
EXPLAIN CHANGELOG_MODE
SELECT b, SUM(n) FROM (SELECT b, COUNT(*) AS n FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE) WHERE a > 1 GROUP BY b, window_start, window_end) GROUP BY b;

EXPLAIN CHANGELOG_MODE
SELECT UPPER(b), SUM(n) FROM (SELECT b, COUNT(*) AS n FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE) GROUP BY b, window_start, window_end) GROUP BY UPPER(b);

EXPLAIN CHANGELOG_MODE
SELECT window_end, SUM(n) FROM (SELECT b, window_end, COUNT(*) AS n FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE) GROUP BY b, window_start, window_end) GROUP BY window_end;
