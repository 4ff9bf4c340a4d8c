-- The automatic mode is not for SQL.
SET 'execution.runtime-mode' = 'automatic';
SELECT 1;
