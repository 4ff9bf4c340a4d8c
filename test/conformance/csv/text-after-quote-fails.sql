-- Text after a closing quote.
CREATE TABLE t (a STRING, b STRING)
WITH ('connector' = 'filesystem', 'path' = 'data/text_after_quote_fails.csv', 'format' = 'csv');
SELECT * FROM t;
