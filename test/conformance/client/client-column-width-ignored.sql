-- sql-client.display.max-column-width has no effect.
SET 'sql-client.display.max-column-width' = '10';
SELECT 'a long enough text' AS s;
