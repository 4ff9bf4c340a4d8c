-- || takes only text.
SET 'execution.runtime-mode' = 'batch';
SELECT customer || 1 AS x FROM orders;
