-- Comparisons between different types, and with text.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_orders AS SELECT
  qty > '2' AS c1,
  '2.5' < price AS c2,
  ts = '2026-03-02 00:00:00' AS c3,
  ts <> '2026-03-02' AS c4,
  ts > '2026-03-02 00:00:00.5' AS c5,
  ts = TIMESTAMP '2026-03-02 00:00:00' AS c6,
  CAST(ts AS TIMESTAMP(0)) = ts AS c7,
  status = customer AS c8,
  status = 'a very long status' AS c9,
  CAST(status AS CHAR(4)) = 'pa' AS c10,
  CAST(qty AS BIGINT) = 1 AS c11,
  price = 19.99 AS c12,
  price = 19.9 AS c13,
  price = 1.234 AS c14,
  CAST(qty AS DOUBLE) = 1 AS c15,
  qty = 1e0 AS c16,
  price IN (19.99, 250) AS c17,
  status IN ('a', 'bc') AS c18,
  qty BETWEEN 1.5 AND 3 AS c19,
  id IS DISTINCT FROM qty AS c20,
  qty IS NOT DISTINCT FROM 3 AS c21,
  1 IS NOT DISTINCT FROM 2 AS c22,
  NULL IS NULL AS c23,
  NOT (qty > 1) AS c24,
  ts BETWEEN '2026-03-01' AND '2026-03-02' AS c25,
  CAST(ts AS DATE) IN ('2026-03-01', '2026-03-07') AS c26,
  CAST(ts AS DATE) >= '2026-03-02' AS c27,
  qty <> 0 AND 10 / qty > 1 AS c28,
  paid < gift AS c29
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;

CREATE VIEW of_nums AS SELECT
  i = bi AS c1,
  i > 1.5 AS c2,
  m = 1 AS c3,
  d > 1 AS c4,
  m > d AS c5,
  i = 1.0 AS c6,
  bi > 3 AS c7,
  ti = 7 AS c8,
  f = 1.5 AS c9,
  f = -0.1 AS c10,
  m > i AS c11,
  d = 2.5 AS c12,
  i <> m AS c13,
  i IS DISTINCT FROM 3 AS c14,
  i IS NOT DISTINCT FROM bi AS c15,
  i = NULL AS c16,
  TRUE > FALSE AS c17,
  d / 0 = d / 0 AS c18,
  d / 0 > 1 AS c19,
  bi = d AS c20,
  bi > f AS c21,
  m BETWEEN 0 AND 20 AS c22,
  d IN (2.5, 0) AS c23,
  bi IN (0, 9007199254740993) AS c24,
  f BETWEEN -0.1 AND 1.5 AS c25,
  i IS DISTINCT FROM m AS c26
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;

CREATE VIEW of_times AS SELECT
  ts > '2026-03-01 00:00:00' AS c1,
  ts > '2026-03-01' AS c2,
  d = '2026-03-01' AS c3,
  t > '09:00:00' AS c4,
  ts > CAST(done AS TIMESTAMP(0)) AS c5,
  ts > CAST(done AS TIMESTAMP_LTZ(3)) AS c6,
  NULL = NULL AS c7
FROM times;
DESCRIBE of_times;
SELECT * FROM of_times;

CREATE VIEW of_texts AS SELECT
  s = 'a' AS c1,
  'a' = 'a ' AS c2,
  CAST(s AS VARCHAR(3)) = 'abcde' AS c3,
  s > 'a' AS c4,
  CAST(id > 1 AS VARCHAR(3)) AS c5
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
