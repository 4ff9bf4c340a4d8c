-- Which rows behind the watermark a partition still takes, and the order of equal times across partitions.
CREATE TABLE crowded (id INT, k STRING, v INT, x DOUBLE, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '4' SECOND)
WITH ('connector' = 'filesystem', 'path' = 'data/crowded.csv', 'format' = 'csv', 'csv.null-literal' = '');
SELECT id, COUNT(*) OVER w AS n, MAX(v) OVER w AS hi
FROM crowded
WINDOW w AS (PARTITION BY k ORDER BY ts RANGE INTERVAL '8' SECOND PRECEDING);
