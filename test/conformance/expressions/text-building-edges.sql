-- Joining, trimming, padding and translating text, with the types of the results.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_texts AS SELECT
  s || email AS c1,
  'a' || 'bc' AS c2,
  CONCAT('a', 'bc') AS c3,
  CONCAT(s) AS c4,
  CONCAT_WS('-', 'a', s) AS c5,
  CONCAT_WS(s, 'a', 'b') AS c6,
  CONCAT_WS('-', 'a', 'b') AS c7,
  UPPER('ab') AS c8,
  INITCAP('éa b1c a_b 가a') AS c9,
  TRIM('ab') AS c10,
  TRIM(BOTH 'ac' FROM s) AS c11,
  LTRIM('ab') AS c12,
  RTRIM(s, 'dc ') AS c13,
  BTRIM('ab') AS c14,
  REPLACE('ab', 'a', 'xx') AS c15,
  REVERSE('ab') AS c16,
  REPEAT('ab', 2) AS c17,
  LPAD('ab', 3, 'x') AS c18,
  LPAD(s, id - 2, '') AS c19,
  RPAD(s, 10, '😀') AS c20,
  CHAR_LENGTH('a') AS c21,
  CHARACTER_LENGTH(s) AS c22,
  TRANSLATE('abc', 'ab', 'x') AS c23,
  IS_DIGIT(raw_value) AS c24,
  IS_ALPHA(s) AS c25,
  IS_DECIMAL(raw_value) AS c26,
  LPAD(s, 0, 'x') AS c27,
  LPAD(s, 12, 'xyz') AS c28,
  LPAD(s, -1, 'x') AS c29,
  '[' || TRIM(BOTH '' FROM s) || ']' AS c30,
  TRIM(TRAILING '😀' FROM s) AS c31,
  '[' || LTRIM(s, ' H') || ']' AS c32,
  BTRIM(email, 'am') AS c33,
  CONCAT_WS(',', s, s) AS c34,
  CONCAT_WS(',') AS c35,
  IS_ALPHA(email) AS c36,
  IS_ALPHA('가a') AS c37,
  IS_DIGIT(id) AS c38,
  IS_DECIMAL(id) AS c39,
  LPAD(s, -id, 'x') || 'a' AS c40
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
