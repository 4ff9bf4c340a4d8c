-- RESET restores one setting or all, and keeps tables.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '8';
CREATE VIEW v AS SELECT 'a long enough text' AS s;
SELECT * FROM v;
RESET 'execution.runtime-mode';
SELECT * FROM v;
RESET;
SELECT * FROM v;
