-- A TIMESTAMP with a T.
CREATE TABLE t (id INT, v TIMESTAMP(3))
WITH ('connector' = 'filesystem', 'path' = 'data/iso_timestamp_fails.csv', 'format' = 'csv');
SELECT * FROM t;
