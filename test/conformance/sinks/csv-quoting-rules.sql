-- Which cells are quoted, under three sets of options.
-- compare: rows
SET 'table.dml-sync' = 'true';
SET 'table.display.max-column-width' = '50';
CREATE VIEW v AS SELECT * FROM (VALUES ('a b'), (''), ('a-b:c'), ('#x'), ('a+b'), ('a\b'), ('a|b'), ('a"b'), ('it''s'),
  ('abcdefghijklmnopqrstuvwx'), ('abcdefghijklmnopqrstuvwxy'), (CAST(NULL AS STRING))) AS x (s);
CREATE TABLE a (s STRING, tm TIME)
WITH ('connector' = 'filesystem', 'path' = 'scratch/csv-quoting-rules/a', 'format' = 'csv');
INSERT INTO a SELECT s, TIME '09:00:00' FROM v;
CREATE TABLE a_lines (line STRING) WITH ('connector' = 'filesystem', 'path' = 'scratch/csv-quoting-rules/a', 'format' = 'csv',
  'csv.field-delimiter' = '~', 'csv.disable-quote-character' = 'true');
SELECT * FROM a_lines;
CREATE TABLE b (s STRING, tm TIME)
WITH ('connector' = 'filesystem', 'path' = 'scratch/csv-quoting-rules/b', 'format' = 'csv', 'csv.field-delimiter' = '|', 'csv.escape-character' = '\', 'csv.null-literal' = 'n a');
INSERT INTO b SELECT s, TIME '09:00:00' FROM v;
CREATE TABLE b_lines (line STRING) WITH ('connector' = 'filesystem', 'path' = 'scratch/csv-quoting-rules/b', 'format' = 'csv',
  'csv.field-delimiter' = '~', 'csv.disable-quote-character' = 'true');
SELECT * FROM b_lines;
CREATE TABLE c (s STRING, tm TIME)
WITH ('connector' = 'filesystem', 'path' = 'scratch/csv-quoting-rules/c', 'format' = 'csv', 'csv.field-delimiter' = ';', 'csv.quote-character' = '''');
INSERT INTO c SELECT s, TIME '09:00:00' FROM v;
CREATE TABLE c_lines (line STRING) WITH ('connector' = 'filesystem', 'path' = 'scratch/csv-quoting-rules/c', 'format' = 'csv',
  'csv.field-delimiter' = '~', 'csv.disable-quote-character' = 'true');
SELECT * FROM c_lines;
