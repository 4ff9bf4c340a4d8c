-- A TINYINT that does not fit.
CREATE TABLE t (id INT, v TINYINT)
WITH ('connector' = 'filesystem', 'path' = 'data/tinyint_out_of_range.csv', 'format' = 'csv');
SELECT * FROM t;
