-- A short row passes if at most one used cell is missing and it has an unused one.
CREATE TABLE t (a INT, b STRING, c INT)
WITH ('connector' = 'filesystem', 'path' = 'data/short_rows_unused_cells.csv', 'format' = 'csv');
SELECT b, a FROM t;
SELECT c FROM t;
