-- One trailing delimiter is allowed.
CREATE TABLE t (a INT, b INT)
WITH ('connector' = 'filesystem', 'path' = 'data/trailing_delimiter.csv', 'format' = 'csv');
SELECT * FROM t;
