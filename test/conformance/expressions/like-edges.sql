-- LIKE and SIMILAR TO with backslashes, emoji and patterns from columns.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_texts AS SELECT
  s NOT LIKE 'a%' AS c1,
  s LIKE 'a\%' ESCAPE '\' AS c2,
  'a%' LIKE 'a\%' AS c3,
  'a\b' LIKE 'a\b' AS c4,
  s NOT SIMILAR TO 'a' AS c5,
  '😀' LIKE '_' AS c6,
  s LIKE '%l%l%' AS c7,
  s LIKE '_%_' AS c8,
  s LIKE 'H%d' AS c9,
  s LIKE '%東京_' AS c10,
  s LIKE email AS c11,
  'aa' LIKE 'aa%a' AS c12,
  'a.c' LIKE 'a\_c' AS c13,
  'a_c' LIKE 'a\_c' AS c14,
  email SIMILAR TO '%(com|org)' AS c15,
  s SIMILAR TO '[[:ALPHA:]]+ _{5}' AS c16,
  'a\_c' LIKE 'a\_c' AS c17,
  'a\xc' LIKE 'a\_c' AS c18,
  'a%c' LIKE 'a\%_' AS c19,
  'a\c' LIKE 'a\\_' AS c20,
  email LIKE '%\_%' AS c21,
  s LIKE '%\%%' AS c22,
  'a%' LIKE 'a\%' || LEFT(s, 0) AS c23,
  'a_' LIKE 'a\_' || LEFT(s, 0) AS c24
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
