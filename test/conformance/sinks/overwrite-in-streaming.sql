-- INSERT OVERWRITE is for batch mode.
CREATE TABLE t (a INT)
WITH ('connector' = 'filesystem', 'path' = 'scratch/overwrite-in-streaming/t', 'format' = 'csv');
INSERT OVERWRITE t VALUES (1);
