SELECT window_end, place, area, total_km
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY total_km DESC) AS place
  FROM (
    SELECT window_start, window_end, area, SUM(km) AS total_km
    FROM TABLE(TUMBLE(TABLE rides, DESCRIPTOR(ts), INTERVAL '15' MINUTES))
    GROUP BY window_start, window_end, area
  )
)
WHERE place <= 2;
