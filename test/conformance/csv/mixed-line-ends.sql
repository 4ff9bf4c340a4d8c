-- LF, CRLF and CR in one file, and no final line break.
CREATE TABLE t (a INT, b STRING)
WITH ('connector' = 'filesystem', 'path' = 'data/mixed_line_ends.csv', 'format' = 'csv');
SELECT * FROM t;
