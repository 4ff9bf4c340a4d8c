-- 24:00:00 is the next midnight; other impossible times do not read.
CREATE TABLE t (id INT, ts TIMESTAMP(3))
WITH ('connector' = 'filesystem', 'path' = 'data/end_of_day_timestamp.csv', 'format' = 'csv', 'csv.ignore-parse-errors' = 'true');
SELECT * FROM t;
