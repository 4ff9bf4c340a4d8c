-- A function that Flink does not have.
SET 'execution.runtime-mode' = 'batch';
SELECT NVL(qty, 0) AS x FROM orders;
