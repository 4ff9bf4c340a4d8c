-- A quote character with quoting disabled.
CREATE TABLE t (id INT, name STRING, score INT)
WITH ('connector' = 'filesystem', 'path' = 'data/people.csv', 'format' = 'csv', 'csv.disable-quote-character' = 'true', 'csv.quote-character' = '|');
SELECT * FROM t;
