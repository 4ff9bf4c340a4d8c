-- An integer remainder by zero fails the job.
SET 'execution.runtime-mode' = 'batch';
SELECT qty % 0 AS x FROM orders;
