-- The two best-selling products of every ten minutes. Run it from this folder:
--   flinklet -i ddl.sql -f query.sql
--
-- Each window is ranked once, when the watermark closes it, so every row is +I. Remove window_end from
-- PARTITION BY and it becomes an ordinary Top-N, which retracts.
SELECT window_end, place, product, sold
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY sold DESC) AS place
  FROM (
    SELECT window_start, window_end, product, SUM(qty) AS sold
    FROM TABLE(TUMBLE(TABLE sales, DESCRIPTOR(ts), INTERVAL '10' MINUTES))
    GROUP BY window_start, window_end, product
  )
)
WHERE place <= 2;
