-- What each numeric type takes.
CREATE TABLE t (t TINYINT, s SMALLINT, b BIGINT, f FLOAT, d DOUBLE, m DECIMAL(6, 2))
WITH ('connector' = 'filesystem', 'path' = 'data/number_spellings.csv', 'format' = 'csv', 'csv.ignore-parse-errors' = 'true');
SELECT * FROM t;
