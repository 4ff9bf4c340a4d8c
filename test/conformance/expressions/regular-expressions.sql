-- The REGEXP functions, with Java syntax and invalid patterns.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_texts AS SELECT
  REGEXP('a', 'a') AS c1,
  REGEXP(s, '(') AS c2,
  REGEXP_EXTRACT('a', 'a') AS c3,
  REGEXP_EXTRACT(s, '(a)', 2) AS c4,
  REGEXP_REPLACE('a', 'a', 'b') AS c5,
  REGEXP_REPLACE(s, '(', 'b') AS c6,
  REGEXP_COUNT('a', 'a') AS c7,
  REGEXP_INSTR(s, 'l') AS c8,
  REGEXP_SUBSTR(s, 'l+') AS c9,
  REGEXP(s, '(?i)^hello') AS c10,
  REGEXP(s, '\p{IsHangul}') AS c11,
  REGEXP(s, '[가-힣]+') AS c12,
  REGEXP('a　b', '\s') AS c13,
  REGEXP(email, '^[\w.+-]+@[\w-]+\.[a-z]{2,}$') AS c14,
  REGEXP(email, '[\w-.]+\@') AS c15,
  REGEXP_EXTRACT(email, '(?<u>\w+)@(\w+)', 2) AS c16,
  REGEXP_EXTRACT(s, '(x)?l', 1) AS c17,
  REGEXP_EXTRACT(s, '\b\w+$') AS c18,
  REGEXP_REPLACE(s, '\s+', '_') AS c19,
  REGEXP_REPLACE(s, '\p{Punct}', '\') AS c20,
  REGEXP_REPLACE(s, '[^\p{Alnum}]', '') AS c21,
  REGEXP_REPLACE(s, '(l)\1', '$1') AS c22,
  REGEXP_REPLACE(s, '\Q%\E|]', '#') AS c23,
  REGEXP_COUNT(s, '[a-z]') AS c24,
  REGEXP_INSTR('😀a', 'a') AS c25
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
