-- Only a file sink can be overwritten.
SET 'execution.runtime-mode' = 'batch';
CREATE TABLE t (a INT) WITH ('connector' = 'blackhole');
INSERT OVERWRITE t VALUES (1);
