-- A batch insert of no rows leaves an empty table.
SET 'execution.runtime-mode' = 'batch';
SET 'table.dml-sync' = 'true';
CREATE TABLE t (a INT)
WITH ('connector' = 'filesystem', 'path' = 'scratch/insert-no-rows/t', 'format' = 'csv');
INSERT INTO t SELECT amount FROM events WHERE amount < 0;
SELECT * FROM t;
