-- allow-comments drops the spaces that open a line, then comments and blank lines.
CREATE TABLE t (a STRING, b STRING)
WITH ('connector' = 'filesystem', 'path' = 'data/indented_comments.csv', 'format' = 'csv', 'csv.allow-comments' = 'true');
SELECT * FROM t;
