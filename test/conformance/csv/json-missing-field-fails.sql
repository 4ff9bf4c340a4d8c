-- fail-on-missing-field takes null, but not absence.
CREATE TABLE t (a INT)
WITH ('connector' = 'filesystem', 'path' = 'data/json_missing_field_fails.jsonl', 'format' = 'json', 'json.fail-on-missing-field' = 'true');
SELECT * FROM t;
