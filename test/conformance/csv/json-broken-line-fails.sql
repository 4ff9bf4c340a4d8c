-- A line that is not JSON.
CREATE TABLE t (a INT)
WITH ('connector' = 'filesystem', 'path' = 'data/json_broken_line_fails.jsonl', 'format' = 'json');
SELECT * FROM t;
