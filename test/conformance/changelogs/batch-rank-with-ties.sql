-- In batch mode RANK keeps every row that ties for the last rank.
SET 'execution.runtime-mode' = 'batch';
SELECT site, channel, place
FROM (SELECT site, channel, RANK() OVER (PARTITION BY site ORDER BY channel DESC) AS place FROM readings)
WHERE place BETWEEN 2 AND 9;
