-- A number cannot be cast to a timestamp.
SET 'execution.runtime-mode' = 'batch';
SELECT CAST(qty AS TIMESTAMP(3)) AS x FROM orders;
