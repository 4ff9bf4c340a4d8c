-- A boolean option that is not one.
CREATE TABLE t (id INT, name STRING, score INT)
WITH ('connector' = 'filesystem', 'path' = 'data/people.csv', 'format' = 'csv', 'csv.ignore-parse-errors' = 'yes');
SELECT * FROM t;
