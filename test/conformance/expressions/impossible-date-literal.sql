-- A DATE literal must exist.
SET 'execution.runtime-mode' = 'batch';
SELECT DATE '2026-02-30' AS x FROM orders;
