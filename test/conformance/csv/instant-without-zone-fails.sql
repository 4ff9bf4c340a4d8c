-- A TIMESTAMP_LTZ without its Z.
CREATE TABLE t (id INT, v TIMESTAMP_LTZ(3))
WITH ('connector' = 'filesystem', 'path' = 'data/instant_without_zone_fails.csv', 'format' = 'csv');
SELECT * FROM t;
