-- print checks its options.
CREATE TABLE t (a INT) WITH ('connector' = 'print', 'identifier' = 'x');
INSERT INTO t VALUES (1);
