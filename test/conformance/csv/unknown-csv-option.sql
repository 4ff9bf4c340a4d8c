-- An unknown csv. option is ignored.
CREATE TABLE t (id INT, name STRING, score INT)
WITH ('connector' = 'filesystem', 'path' = 'data/people.csv', 'format' = 'csv', 'csv.delimiter' = ';');
SELECT name FROM t;
