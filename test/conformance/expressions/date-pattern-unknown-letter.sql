-- A letter in a date pattern needs quotes.
SET 'execution.runtime-mode' = 'batch';
SELECT DATE_FORMAT(ts, 'yyyy-MM-ddTHH') AS x FROM orders;
