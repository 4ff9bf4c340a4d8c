CREATE VIEW current_tariffs AS
SELECT area, per_km, since
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY area ORDER BY since DESC) AS rn
  FROM tariffs
)
WHERE rn = 1;

SELECT r.ride_id, r.km * t.per_km AS fare
FROM rides AS r
LEFT JOIN current_tariffs FOR SYSTEM_TIME AS OF r.ts AS t
  ON r.area = t.area;
