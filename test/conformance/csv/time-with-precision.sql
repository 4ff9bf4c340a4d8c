-- TIME(3) prints whole seconds.
CREATE TABLE t (id INT, d STRING, tm TIME(3))
WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = 'data/dates.csv', 'csv.ignore-parse-errors' = 'true');
SELECT tm FROM t;
