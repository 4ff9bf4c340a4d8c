-- The types and results of CASE, IF, COALESCE, IFNULL and NULLIF.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_nums AS SELECT
  NULLIF(i, 7) AS c1,
  NULLIF(m, 0) AS c2,
  NULLIF(id, bi) AS c3,
  COALESCE(i, bi, 0) AS c4,
  COALESCE(m, 0) AS c5,
  COALESCE(i, NULL) AS c6,
  IFNULL(m, 0) AS c7,
  IFNULL(i, 0.5) AS c8,
  IF(i > 0, m, 0) AS c9,
  IF(i > 0, i, d) AS c10,
  IF(i > 0, i, bi) AS c11,
  CASE WHEN i > 0 THEN i ELSE m END AS c12,
  CASE WHEN i > 0 THEN 1 ELSE 0.5 END AS c13,
  CASE WHEN i > 0 THEN bi ELSE 0 END AS c14,
  CASE WHEN i > 0 THEN d ELSE 0 END AS c15,
  CASE WHEN i > 0 THEN 1 END AS c16,
  CASE WHEN i > 0 THEN 'a' END AS c17,
  CASE WHEN i > 0 THEN 'a' ELSE 'b' END AS c18,
  CASE WHEN i > 0 THEN f ELSE m END AS c19,
  CASE WHEN i > 0 THEN f ELSE bi END AS c20,
  CASE WHEN i>0 THEN m ELSE 0 END AS c21,
  COALESCE(CAST(m AS DECIMAL(38,0)), m) AS c22,
  COALESCE(bi, m) AS c23,
  COALESCE(f, m) AS c24,
  COALESCE(ti, 1.5) AS c25
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;

CREATE VIEW of_times AS SELECT
  COALESCE(ts, TIMESTAMP '1970-01-01 00:00:00') AS c1,
  CASE WHEN id > 1 THEN ts ELSE TIMESTAMP '1970-01-01 00:00:00' END AS c2
FROM times;
DESCRIBE of_times;
SELECT * FROM of_times;

CREATE VIEW of_texts AS SELECT
  NULLIF(s, '') AS c1,
  NULLIF('a', 'bc') AS c2,
  COALESCE(s, 'a') AS c3,
  IF(id > 1, 'a', 'bc') AS c4,
  IF(id > 1, s, 'bc') AS c5,
  IFNULL(s, 'a') AS c6,
  CASE WHEN id > 1 THEN s ELSE 'a' END AS c7
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;

CREATE VIEW of_orders AS SELECT
  COALESCE(NULL, qty) AS c1,
  COALESCE(status, customer) AS c2,
  IFNULL(qty, NULL) AS c3,
  NULLIF(qty, NULL) AS c4,
  NULLIF(price, qty) AS c5,
  CASE WHEN paid THEN status ELSE customer END AS c6,
  CASE WHEN paid THEN 'abc' WHEN gift THEN NULL ELSE 'a' END AS c7,
  CASE WHEN paid THEN TRUE ELSE FALSE END AS c8,
  CASE WHEN qty IS NOT NULL THEN qty ELSE 0 END AS c9,
  CASE WHEN paid THEN 1 ELSE 2e0 END AS c10,
  CASE WHEN paid THEN ts ELSE CAST(ts AS TIMESTAMP_LTZ(3)) END AS c11,
  COALESCE(ts, CAST(ts AS TIMESTAMP_LTZ(3))) AS c12,
  IF(paid, ts, TIMESTAMP '2026-03-02 00:00:00') AS c13,
  IF(paid, status, 'a') AS c14,
  IF(paid, 'a', 'b') AS c15,
  IF(TRUE, 1, 2.5) AS c16,
  IF(paid, gift, FALSE) AS c17,
  IF(paid, price, discount) AS c18,
  IFNULL(status, 'a longer default') AS c19,
  IFNULL(price, 0.005) AS c20,
  IFNULL(qty, id) AS c21,
  IFNULL(1, qty) AS c22,
  COALESCE(CAST(qty AS DOUBLE), 0) AS c23,
  IF(qty > 2, 'many', CAST(NULL AS STRING)) AS c24,
  IF(paid, CAST(ts AS DATE), DATE '2026-01-01') AS c25,
  IF(paid, 1.5, 2e0) AS c26,
  CASE WHEN qty = 0 THEN NULL ELSE price / qty END AS c27,
  IF(qty = 0, 0, 10 / qty) AS c28
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;
