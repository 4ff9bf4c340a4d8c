-- A MIN that stops being NULL falls down the ranking; each row that it passes is retracted before it moves up.
SELECT site, sensor, n, rn
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY site ORDER BY n) AS rn
      FROM (SELECT site, sensor, MIN(level) AS n FROM readings GROUP BY site, sensor))
WHERE rn <= 20;
