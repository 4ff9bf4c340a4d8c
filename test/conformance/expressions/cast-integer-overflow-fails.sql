-- Text with too many digits for an INT.
SET 'execution.runtime-mode' = 'batch';
SELECT CAST(REPEAT('9', id + 20) AS INT) AS x FROM orders;
