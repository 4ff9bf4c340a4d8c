-- First rows with equal times leave in the order of the timer heap.
SELECT id, ts
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY sensor, channel ORDER BY ts) AS rn FROM readings)
WHERE rn = 1;
