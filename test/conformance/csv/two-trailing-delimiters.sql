-- Two are not.
CREATE TABLE t (a INT, b INT)
WITH ('connector' = 'filesystem', 'path' = 'data/two_trailing_delimiters.csv', 'format' = 'csv');
SELECT * FROM t;
