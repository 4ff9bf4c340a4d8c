-- Batch mode has no legacy session windows.
SET 'execution.runtime-mode' = 'batch';
SELECT COUNT(*) FROM p GROUP BY SESSION(ts, INTERVAL '1' MINUTE);
