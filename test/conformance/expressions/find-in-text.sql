-- POSITION, LOCATE, INSTR, STARTSWITH, ENDSWITH and SPLIT_INDEX, with empty parts and emoji.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_texts AS SELECT
  POSITION('a' IN 'ab') AS c1,
  POSITION('' IN s) AS c2,
  POSITION('a' IN email FROM 3) AS c3,
  LOCATE('a', 'ab') AS c4,
  LOCATE('a', email, id - 2) AS c5,
  INSTR('ab', 'b') AS c6,
  INSTR('😀ab', 'b') AS c7,
  POSITION('b' IN '😀ab') AS c8,
  SPLIT_INDEX('a,b', ',', 0) AS c9,
  SPLIT_INDEX(s, '', 1) AS c10,
  STARTSWITH('a', 'a') AS c11,
  ENDSWITH(s, '') AS c12,
  LOCATE('l', s, 4) AS c13,
  LOCATE('', s, 50) AS c14,
  LOCATE('o', s, -3) AS c15,
  INSTR(s, '') AS c16,
  INSTR(s, '😀') AS c17,
  SPLIT_INDEX(s, ',', -1) AS c18,
  SPLIT_INDEX(s, ',,', 1) AS c19,
  SPLIT_INDEX('a,b,', ',', 2) AS c20,
  SPLIT_INDEX(',a', ',', 0) AS c21,
  SPLIT_INDEX(email, '.', 1) AS c22,
  SPLIT_INDEX('a|b', '|', 1) AS c23,
  SPLIT_INDEX(s, 44, 1) AS c24
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
