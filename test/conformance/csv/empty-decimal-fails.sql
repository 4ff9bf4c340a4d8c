-- An empty DECIMAL.
CREATE TABLE t (id INT, v DECIMAL(5, 2))
WITH ('connector' = 'filesystem', 'path' = 'data/empty_decimal_fails.csv', 'format' = 'csv');
SELECT * FROM t;
