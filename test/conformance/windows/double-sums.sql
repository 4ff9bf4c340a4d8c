-- A DOUBLE sum is added up in the pieces that the local aggregate flushes. A sum of -0.0 keeps its sign.
CREATE TABLE crowded (id INT, k STRING, v INT, x DOUBLE, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '4' SECOND)
WITH ('connector' = 'filesystem', 'path' = 'data/crowded.csv', 'format' = 'csv', 'csv.null-literal' = '');
SELECT k, SUM(x) AS total, SUM((id - id) * -x) AS zero
FROM TUMBLE(TABLE crowded, DESCRIPTOR(ts), INTERVAL '10' SECOND)
GROUP BY window_start, window_end, k;
