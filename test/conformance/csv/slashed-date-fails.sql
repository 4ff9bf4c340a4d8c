-- A DATE with slashes.
CREATE TABLE t (id INT, v DATE)
WITH ('connector' = 'filesystem', 'path' = 'data/slashed_date_fails.csv', 'format' = 'csv');
SELECT * FROM t;
