-- Real functions to their last digit, and seeded random numbers.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_nums AS SELECT
  SQRT(i) AS c1,
  POWER(i, 2) AS c2,
  POWER(m, 2) AS c3,
  LOG(id) AS c4,
  LOG(2, id) AS c5,
  LN(i) AS c6,
  EXP(id) AS c7,
  LOG10(id) AS c8,
  LOG2(id) AS c9,
  PI() AS c10,
  E() AS c11,
  SIN(id) AS c12,
  COT(id) AS c13,
  ATAN2(id, 2) AS c14,
  DEGREES(id) AS c15,
  RADIANS(id) AS c16,
  SINH(id) AS c17,
  TANH(id) AS c18,
  RAND(1) AS c19,
  RAND_INTEGER(1, 10) AS c20,
  POWER(10, id * 4) AS c21,
  POWER(2, id * 11) AS c22,
  POWER(d, 3) AS c23,
  POWER(1.05, id * 7) AS c24,
  POWER(id, 0.3) AS c25,
  POWER(id, -2) AS c26,
  EXP(d) AS c27,
  EXP(id * 0.37) AS c28,
  LN(m) AS c29,
  LOG10(m) AS c30,
  LOG10(id * 1000) AS c31,
  LOG(3, id * 27) AS c32,
  COS(d) AS c33,
  TAN(id) AS c34,
  ASIN(id * 0.1) AS c35,
  ACOS(id * 0.1) AS c36,
  ATAN(id) AS c37
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;
