-- Under UpdateFast, ranks below the start are left out of a rise.
SELECT site, sensor, n, rn
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY site ORDER BY n DESC) AS rn
      FROM (SELECT site, sensor, COUNT(*) AS n FROM readings GROUP BY site, sensor))
WHERE rn BETWEEN 2 AND 4;
