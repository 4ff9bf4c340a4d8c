-- Keys leave a window in the order of their timers, which late rows disturb.
CREATE TABLE scattered (id INT, k STRING, v INT, x DOUBLE, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '4' SECOND)
WITH ('connector' = 'filesystem', 'path' = 'data/scattered.csv', 'format' = 'csv', 'csv.null-literal' = '');
SELECT k, COUNT(*) AS n
FROM HOP(TABLE scattered, DESCRIPTOR(ts), INTERVAL '5' SECOND, INTERVAL '20' SECOND)
GROUP BY window_start, window_end, k;
SELECT k, COUNT(*) AS n
FROM CUMULATE(TABLE scattered, DESCRIPTOR(ts), INTERVAL '5' SECOND, INTERVAL '30' SECOND)
GROUP BY window_start, window_end, k;
SELECT k, COUNT(*) AS n FROM scattered GROUP BY k, HOP(ts, INTERVAL '6' SECOND, INTERVAL '20' SECOND);
