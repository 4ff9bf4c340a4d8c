-- The results of a CASE need a common type.
SET 'execution.runtime-mode' = 'batch';
SELECT CASE WHEN paid THEN 1 ELSE 'a' END AS x FROM orders;
