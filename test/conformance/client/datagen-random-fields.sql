-- Random fields keep to their bounds, lengths and null rates.
SET 'execution.runtime-mode' = 'batch';
CREATE TABLE t (i INT, d DOUBLE, m DECIMAL(4, 1), s STRING, v VARCHAR(7), c CHAR(3), w STRING, n INT, ok BOOLEAN)
WITH ('connector' = 'datagen', 'number-of-rows' = '500',
  'fields.i.min' = '1', 'fields.i.max' = '3', 'fields.d.min' = '0.5', 'fields.d.max' = '2', 'fields.m.min' = '-5', 'fields.m.max' = '5',
  'fields.s.length' = '5', 'fields.n.null-rate' = '1');
SELECT COUNT(*) AS c, MIN(i) AS lo, MAX(i) AS hi, MIN(d) >= 0.5 AND MAX(d) <= 2 AS d, MAX(ABS(m)) <= 5 AS m, MAX(CHAR_LENGTH(s)) AS s,
  MIN(CHAR_LENGTH(v)) AS v, MIN(CHAR_LENGTH(c)) AS ch, MIN(CHAR_LENGTH(w)) AS w, COUNT(n) AS n, COUNT(DISTINCT ok) AS ok FROM t;
