-- A Top-N over a Top-N finds rows by the inner partition and rank.
SELECT *
FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY level DESC) AS overall
      FROM (SELECT * FROM (SELECT sensor, level, ROW_NUMBER() OVER (PARTITION BY sensor ORDER BY level DESC) AS rn FROM readings)
            WHERE rn <= 2))
WHERE overall <= 4;
