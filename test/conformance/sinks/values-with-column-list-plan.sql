-- A column list reorders the rows of VALUES themselves. VALUE is a synonym.
CREATE TABLE t (a INT, b STRING) WITH ('connector' = 'blackhole');
EXPLAIN INSERT INTO t (b, a) VALUES ('x', 1), ('yy', 2);
EXPLAIN INSERT INTO t (b) VALUES ('x'), ('y');
EXPLAIN INSERT INTO t (b) VALUE ('x');
