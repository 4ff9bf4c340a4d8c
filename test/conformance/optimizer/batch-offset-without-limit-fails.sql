-- A sorted OFFSET needs a LIMIT in batch mode too.
SET 'execution.runtime-mode' = 'batch';
SELECT a FROM p ORDER BY a OFFSET 2 ROWS;
