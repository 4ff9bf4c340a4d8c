-- The standard is spelled in capitals.
CREATE TABLE t (id INT)
WITH ('connector' = 'filesystem', 'path' = 'data/iso.jsonl', 'format' = 'json', 'json.timestamp-format.standard' = 'iso-8601');
SELECT * FROM t;
