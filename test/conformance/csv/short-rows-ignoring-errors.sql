-- Short rows are padded with NULL.
CREATE TABLE t (id INT, name STRING, score INT)
WITH ('connector' = 'filesystem', 'path' = 'data/short.csv', 'format' = 'csv', 'csv.ignore-parse-errors' = 'true');
SELECT * FROM t;
