-- SUBSTRING, LEFT, RIGHT and OVERLAY at and past the ends of a text.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_texts AS SELECT
  SUBSTRING('abc', 2) AS c1,
  SUBSTRING(s FROM 2 FOR 2) AS c2,
  SUBSTR('abc', 2, 1) AS c3,
  SUBSTRING(s, -3, 2) AS c4,
  SUBSTRING(s, 2, id - 3) AS c5,
  SUBSTRING(s, -8) AS c6,
  LEFT('ab', 1) AS c7,
  RIGHT('ab', 1) AS c8,
  RIGHT(s, 2) AS c9,
  LEFT(s, id - 3) AS c10,
  OVERLAY('abc' PLACING 'x' FROM 2) AS c11,
  OVERLAY(s PLACING 'xx' FROM id - 2 FOR 1) AS c12,
  OVERLAY('abcdef' PLACING 'x' FROM 2 FOR id - 2) AS c13,
  SUBSTRING(s, 0, 2) AS c14,
  SUBSTRING(s, 0) AS c15,
  SUBSTRING(s, 20) AS c16,
  SUBSTRING(s, 8, 1) AS c17,
  SUBSTRING(s, 2, 0) AS c18,
  SUBSTRING(s, -20, 15) AS c19,
  RIGHT(s, -1) AS c20,
  RIGHT(s, 50) AS c21,
  LEFT(s, 8) AS c22
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
