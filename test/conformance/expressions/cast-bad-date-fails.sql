-- Text that is no DATE.
SET 'execution.runtime-mode' = 'batch';
SELECT CAST(customer AS DATE) AS x FROM orders;
