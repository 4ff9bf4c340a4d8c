-- What separates the reports of jobs that are only submitted.
CREATE TABLE t (a INT) WITH ('connector' = 'blackhole');
INSERT INTO t VALUES (1);
INSERT INTO t VALUES (2);
SELECT 1 AS a;
