-- A quote counts only at the very start of a cell; spaces may follow the closing one.
CREATE TABLE t (a STRING, b STRING)
WITH ('connector' = 'filesystem', 'path' = 'data/quotes_inside_cells.csv', 'format' = 'csv');
SELECT * FROM t;
