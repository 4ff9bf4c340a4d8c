-- Which tied rows a batch ORDER BY with LIMIT keeps, and their order, follow from Flink's heaps.
SET 'execution.runtime-mode' = 'batch';
SELECT id, level FROM readings ORDER BY level DESC LIMIT 6;
SELECT id, channel FROM readings ORDER BY channel LIMIT 15 OFFSET 4;
SELECT sensor, COUNT(*) AS n FROM readings GROUP BY sensor ORDER BY n DESC LIMIT 5;
SELECT sensor, COUNT(*) AS n FROM readings GROUP BY sensor ORDER BY n LIMIT 100;
