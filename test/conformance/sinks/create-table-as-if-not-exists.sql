-- Where the table exists, the rows go into it.
SET 'table.dml-sync' = 'true';
CREATE TABLE t (a INT) WITH ('connector' = 'filesystem', 'path' = 'scratch/t', 'format' = 'csv');
CREATE TABLE IF NOT EXISTS t WITH ('connector' = 'blackhole') AS SELECT 1 AS a;
SELECT * FROM t;
