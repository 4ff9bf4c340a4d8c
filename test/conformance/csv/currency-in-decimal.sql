-- A DECIMAL with a currency sign.
CREATE TABLE t (id INT, v DECIMAL(5, 2))
WITH ('connector' = 'filesystem', 'path' = 'data/currency_in_decimal.csv', 'format' = 'csv');
SELECT * FROM t;
