-- Hashes, Base64, URL encoding, HEX, BIN and ASCII.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_nums AS SELECT
  HEX(i) AS c1,
  BIN(i) AS c2
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;

CREATE VIEW of_texts AS SELECT
  ASCII('a') AS c1,
  ASCII(s) AS c2,
  MD5('a') AS c3,
  SHA1('a') AS c4,
  SHA224('a') AS c5,
  SHA256('a') AS c6,
  SHA2('a', 256) AS c7,
  TO_BASE64('a') AS c8,
  FROM_BASE64('YQ==') AS c9,
  HEX('a') AS c10,
  URL_ENCODE(s) AS c11,
  URL_DECODE('a+b%21') AS c12,
  SHA2(s, 224) AS c13,
  FROM_BASE64(TO_BASE64(s)) AS c14
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;
