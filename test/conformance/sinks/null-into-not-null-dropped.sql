-- The enforcer can drop such rows.
SET 'table.dml-sync' = 'true';
SET 'table.exec.sink.not-null-enforcer' = 'drop';
CREATE TABLE t (status STRING NOT NULL)
WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = 'scratch/null-into-not-null-dropped/t');
INSERT INTO t SELECT NULLIF(status, 'created') FROM events;
SELECT * FROM t;
