-- A TIMESTAMP at 25 o'clock.
CREATE TABLE t (id INT, v TIMESTAMP(3))
WITH ('connector' = 'filesystem', 'path' = 'data/impossible_hour_fails.csv', 'format' = 'csv');
SELECT * FROM t;
