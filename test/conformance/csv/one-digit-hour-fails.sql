-- A TIME with a one-digit hour.
CREATE TABLE t (id INT, v TIME)
WITH ('connector' = 'filesystem', 'path' = 'data/one_digit_hour_fails.csv', 'format' = 'csv');
SELECT * FROM t;
