-- Names that start with a dot are skipped; subdirectories are read.
-- compare: rows
CREATE TABLE t (id INT)
WITH ('connector' = 'filesystem', 'path' = 'data/nested', 'format' = 'csv');
SELECT * FROM t;
