-- A DECIMAL division by zero fails the job.
SET 'execution.runtime-mode' = 'batch';
SELECT price / 0 AS x FROM orders;
