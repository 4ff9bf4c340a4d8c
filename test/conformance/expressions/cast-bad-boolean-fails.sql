-- Text that is no BOOLEAN.
SET 'execution.runtime-mode' = 'batch';
SELECT CAST(customer AS BOOLEAN) AS x FROM orders;
