-- Rarer spellings: a continued string, Unicode escapes, UNKNOWN, an unquoted interval length, and USER as a column.
SET 'execution.runtime-mode' = 'batch';
SELECT 'one '
  'string' AS continued, U&'!0041!!' UESCAPE '!' AS escaped, N'n' AS n, UNKNOWN AS u;
SELECT TIMESTAMP '2026-03-01 00:00:00' + INTERVAL 5 SECOND AS later, SUBSTRING('abcdef', 2 FOR 3) AS part, TRIM(BOTH ' a ') AS t;
SELECT user FROM (VALUES ROW(1), (2)) AS t (`user`) // to the end of the line
LIMIT ALL;
