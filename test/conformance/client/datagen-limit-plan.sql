-- A limit moves into a datagen scan; a filter or a projection does not.
CREATE TABLE t (a INT, b INT) WITH ('connector' = 'datagen', 'number-of-rows' = '3');
EXPLAIN SELECT a FROM t WHERE b > 1;
EXPLAIN SELECT a FROM t LIMIT 2;
