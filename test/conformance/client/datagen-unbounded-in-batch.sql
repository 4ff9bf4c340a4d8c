-- Batch mode refuses a table that never ends.
SET 'execution.runtime-mode' = 'batch';
CREATE TABLE t (a INT)
WITH ('connector' = 'datagen');
EXPLAIN SELECT * FROM t;
