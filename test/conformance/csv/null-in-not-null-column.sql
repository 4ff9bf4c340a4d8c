-- NOT NULL is checked in the result, not in the file.
CREATE TABLE t (id INT NOT NULL, name STRING, score INT)
WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = 'data/header.csv', 'csv.ignore-parse-errors' = 'true');
SELECT name FROM t;
SELECT * FROM t;
