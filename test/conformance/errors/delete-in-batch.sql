-- Nor can a file's rows be deleted in batch mode.
SET 'execution.runtime-mode' = 'batch';
DELETE FROM orders WHERE amount < 100;
