-- ROUND, TRUNCATE, FLOOR and CEIL on ties, negative digits and overflow.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_nums AS SELECT
  CEILING(m) AS c1,
  FLOOR(f) AS c2,
  ROUND(m) AS c3,
  ROUND(m, -1) AS c4,
  ROUND(bi, -1) AS c5,
  ROUND(ti, -1) AS c6,
  TRUNCATE(m) AS c7,
  TRUNCATE(m, 1) AS c8,
  TRUNCATE(m, -1) AS c9,
  TRUNCATE(i, -1) AS c10,
  TRUNCATE(d) AS c11,
  SIGN(f) AS c12,
  SIGN(bi) AS c13,
  ABS(ti) AS c14,
  ABS(-i - 1) AS c15,
  ROUND(d, -1) AS c16,
  ROUND(d, 5) AS c17,
  ROUND(-d / 10) AS c18,
  ROUND(f, 2) AS c19,
  ROUND(2.675e0 * id, 2) AS c20,
  ROUND(1.005e0 * id, 2) AS c21,
  ROUND(d, id) AS c22,
  ROUND(CAST(m AS DECIMAL(10,0))) AS c23,
  ROUND(CAST(m AS DECIMAL(10,0)), -1) AS c24,
  ROUND(CAST(m AS DECIMAL(10,0)), 2) AS c25,
  ROUND(m / 3, 2) AS c26,
  ROUND(CAST(m AS DECIMAL(38,2)), 1) AS c27,
  ROUND(i) AS c28,
  TRUNCATE(f, 1) AS c29,
  TRUNCATE(d, -1) AS c30,
  TRUNCATE(-d / 10) AS c31,
  CEIL(-d / 10) AS c32,
  CEIL(bi) AS c33,
  ABS(d) AS c34,
  SIGN(-d) AS c35
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;

CREATE VIEW of_orders AS SELECT
  ROUND(price, 0) AS c1,
  ROUND(1.5) AS c2,
  ROUND(1.25, 1) AS c3,
  TRUNCATE(price, 3) AS c4,
  FLOOR(1.5) AS c5,
  SIGN(discount) AS c6,
  ROUND(CAST(qty AS DOUBLE) / 0, 1) IS NULL OR TRUE AS c7
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;
