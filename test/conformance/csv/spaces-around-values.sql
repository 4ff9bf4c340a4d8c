-- Spaces are trimmed for integers, DOUBLE, BOOLEAN and TIMESTAMP, and for no other type.
CREATE TABLE t (s STRING, i INT, d DOUBLE, ok BOOLEAN, ts TIMESTAMP(3), m DECIMAL(4, 1), dt DATE, tm TIME)
WITH ('connector' = 'filesystem', 'path' = 'data/spaces_around_values.csv', 'format' = 'csv', 'csv.ignore-parse-errors' = 'true');
SELECT * FROM t;
