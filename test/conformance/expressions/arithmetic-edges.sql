-- Overflow in every integer width, wide decimals, remainders and printed floats.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_nums AS SELECT
  i % 3 AS c1,
  MOD(bi, 3) AS c2,
  m % 3 AS c3,
  m % 0.7 AS c4,
  MOD(id, 0.7) AS c5,
  -d AS c6,
  f * 2 AS c7,
  f / 3 AS c8,
  f * 1.5 AS c9,
  d * m AS c10,
  ti / 2 AS c11,
  ti + 1.5 AS c12,
  si * 1.5 AS c13,
  1.5 * 2 AS c14,
  1.0 / 3 AS c15,
  10 / 4.0 AS c16,
  100.0 * i / 3 AS c17,
  -2147483648 AS c18,
  CAST(m AS DECIMAL(38,10)) * m AS c19,
  CAST(m AS DECIMAL(38,0)) + m AS c20,
  CAST(m AS DECIMAL(38,30)) - i AS c21,
  bi * f AS c22,
  CAST(bi AS DOUBLE) * 3 AS c23,
  CAST(bi AS DOUBLE) / 7 AS c24,
  f * 1000000 AS c25,
  f * f AS c26,
  d * d * d AS c27,
  d / 3 AS c28,
  ti + ti AS c29,
  ti * ti AS c30,
  si * si AS c31,
  i * i AS c32,
  i + 1 AS c33,
  bi + 1 AS c34,
  bi * bi AS c35,
  -ti - ti AS c36,
  -bi - 1 AS c37,
  i / -2 AS c38,
  bi / 7 AS c39,
  bi % -7 AS c40,
  ti % id AS c41,
  m * m * m AS c42,
  m / 7 / 3 AS c43,
  1 / (m + 1) AS c44,
  bi + m AS c45,
  bi / 3.0 AS c46,
  CAST(bi AS DECIMAL(38,0)) * bi * 100 AS c47,
  d + f AS c48
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;

CREATE VIEW of_orders AS SELECT
  qty * 1 AS c1,
  qty + 0 AS c2,
  -(1) AS c3,
  MOD(qty, price) AS c4,
  MOD(price, discount + 1) AS c5,
  price % id AS c6,
  price / NULLIF(qty, 0) AS c7
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;
