-- datagen cannot be written.
CREATE TABLE t (a INT)
WITH ('connector' = 'datagen', 'number-of-rows' = '3');
INSERT INTO t VALUES (1);
