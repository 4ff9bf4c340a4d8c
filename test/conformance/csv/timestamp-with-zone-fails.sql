-- A TIMESTAMP with a zone.
CREATE TABLE t (id INT, v TIMESTAMP(3))
WITH ('connector' = 'filesystem', 'path' = 'data/timestamp_with_zone_fails.csv', 'format' = 'csv');
SELECT * FROM t;
