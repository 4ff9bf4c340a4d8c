-- A misspelt format.
CREATE TABLE t (id INT, name STRING, score INT)
WITH ('connector' = 'filesystem', 'path' = 'data/people.csv', 'format' = 'cvs');
SELECT * FROM t;
