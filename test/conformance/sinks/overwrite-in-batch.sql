-- INSERT OVERWRITE replaces the rows, and may read the table that it replaces.
SET 'table.dml-sync' = 'true';
SET 'execution.runtime-mode' = 'batch';
CREATE TABLE t (a INT)
WITH ('connector' = 'filesystem', 'path' = 'scratch/overwrite-in-batch/t', 'format' = 'csv');
INSERT INTO t VALUES (1), (2);
INSERT OVERWRITE t VALUES (3), (4);
INSERT OVERWRITE t SELECT a * 10 FROM t;
SELECT * FROM t ORDER BY a;
INSERT OVERWRITE t SELECT a FROM t WHERE a < 0;
SELECT * FROM t;
