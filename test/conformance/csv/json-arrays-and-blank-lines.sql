-- A line may hold an array of objects, or nothing.
CREATE TABLE t (a INT)
WITH ('connector' = 'filesystem', 'path' = 'data/json_arrays_and_blank_lines.jsonl', 'format' = 'json');
SELECT * FROM t;
