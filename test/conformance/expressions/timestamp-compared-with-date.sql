-- A TIMESTAMP and a DATE cannot be compared.
SET 'execution.runtime-mode' = 'batch';
SELECT ts > DATE '2026-03-01' AS x FROM orders;
