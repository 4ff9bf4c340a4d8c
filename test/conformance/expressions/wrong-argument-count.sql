-- A function with too few arguments.
SET 'execution.runtime-mode' = 'batch';
SELECT LPAD(customer, 3) AS x FROM orders;
