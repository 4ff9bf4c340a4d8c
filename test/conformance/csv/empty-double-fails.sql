-- An empty DOUBLE.
CREATE TABLE t (id INT, v DOUBLE)
WITH ('connector' = 'filesystem', 'path' = 'data/empty_double_fails.csv', 'format' = 'csv');
SELECT * FROM t;
