-- A row whose sort key stays the same keeps its place among its equals.
SELECT site, sensor, n, total
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY site ORDER BY n DESC) AS rn
      FROM (SELECT site, sensor, MAX(level) AS n, SUM(channel) AS total FROM readings GROUP BY site, sensor))
WHERE rn <= 3;
