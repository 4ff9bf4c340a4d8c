-- One refused insert fails the set, at its END.
CREATE TABLE t (n BIGINT)
WITH ('connector' = 'filesystem', 'path' = 'scratch/statement-set-refused/t', 'format' = 'csv');
BEGIN STATEMENT SET;
INSERT INTO t VALUES (1);
INSERT INTO t SELECT COUNT(*) FROM events;
END;
