-- blackhole checks its options.
CREATE TABLE t (a INT) WITH ('connector' = 'blackhole', 'path' = 'x');
INSERT INTO t VALUES (1);
