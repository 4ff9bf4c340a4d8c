-- A scalar subquery with several rows fails the job.
SET 'execution.runtime-mode' = 'batch';
SELECT SINGLE_VALUE(level) FROM readings;
