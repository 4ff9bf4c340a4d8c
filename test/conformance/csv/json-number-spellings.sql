-- Numbers keep their digits, and their spelling in a STRING.
CREATE TABLE t (s STRING, i INT, t TINYINT, m DECIMAL(30, 2), d DATE, tm TIME)
WITH ('connector' = 'filesystem', 'path' = 'data/json_number_spellings.jsonl', 'format' = 'json', 'json.ignore-parse-errors' = 'true');
SELECT * FROM t;
