-- Escapes work outside quotes and beside doubled quotes.
CREATE TABLE t (a STRING, b STRING)
WITH ('connector' = 'filesystem', 'path' = 'data/escape_sequences.csv', 'format' = 'csv', 'csv.escape-character' = '\');
SELECT REPLACE(a, CHR(10), '<LF>') AS a, REPLACE(b, CHR(9), '<TAB>') AS b FROM t;
