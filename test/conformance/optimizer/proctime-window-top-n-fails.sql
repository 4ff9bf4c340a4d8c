-- A window Top-N needs event time.
SELECT * FROM (SELECT a, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY f) AS rn FROM TUMBLE(TABLE u, DESCRIPTOR(pt), INTERVAL '2' MINUTE)) WHERE rn <= 2;
