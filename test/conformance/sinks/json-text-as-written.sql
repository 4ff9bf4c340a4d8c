-- JSON as written, by default and with its options.
-- compare: rows
SET 'table.dml-sync' = 'true';
SET 'table.display.max-column-width' = '130';
CREATE VIEW v AS SELECT s, CAST(m AS DECIMAL(12, 8)) AS m, CAST(f AS FLOAT) AS f, TIMESTAMP '2026-03-01 09:00:00.000120' AS ts,
  TO_TIMESTAMP_LTZ(1772355600000, 3) AS l
FROM (VALUES ('a"b\', 1200, 1.1e0), ('東京😀', 0.0000001, 1e10), (CAST(NULL AS STRING), 0, 1e-5)) AS x (s, m, f);
CREATE TABLE a (s STRING, m DECIMAL(12, 8), f FLOAT, ts TIMESTAMP(6), l TIMESTAMP_LTZ(3))
WITH ('connector' = 'filesystem', 'path' = 'scratch/json-text-as-written/a', 'format' = 'json');
INSERT INTO a SELECT * FROM v;
CREATE TABLE a_lines (line STRING) WITH ('connector' = 'filesystem', 'path' = 'scratch/json-text-as-written/a', 'format' = 'csv',
  'csv.field-delimiter' = '~', 'csv.disable-quote-character' = 'true');
SELECT * FROM a_lines;
CREATE TABLE b (s STRING, m DECIMAL(12, 8), f FLOAT, ts TIMESTAMP(6), l TIMESTAMP_LTZ(3))
WITH ('connector' = 'filesystem', 'path' = 'scratch/json-text-as-written/b', 'format' = 'json', 
  'json.timestamp-format.standard' = 'ISO-8601', 'json.encode.decimal-as-plain-number' = 'true', 'json.encode.ignore-null-fields' = 'true');
INSERT INTO b SELECT * FROM v;
CREATE TABLE b_lines (line STRING) WITH ('connector' = 'filesystem', 'path' = 'scratch/json-text-as-written/b', 'format' = 'csv',
  'csv.field-delimiter' = '~', 'csv.disable-quote-character' = 'true');
SELECT * FROM b_lines;
