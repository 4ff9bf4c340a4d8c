-- Digits past a timestamp's precision are not printed, but they count.
CREATE TABLE t (id INT, a TIMESTAMP(0), b TIMESTAMP(1), c TIMESTAMP(4))
WITH ('connector' = 'filesystem', 'format' = 'csv', 'path' = 'data/fractions.csv');
SELECT a, b, c, a = TIMESTAMP '2026-03-01 09:00:13' AS whole, c > TIMESTAMP '2026-03-01 09:00:13.9876' AS later FROM t;
