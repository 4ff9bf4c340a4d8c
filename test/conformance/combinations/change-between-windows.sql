-- LAG over a window aggregate.
SELECT window_end, total, total - LAG(total) OVER (ORDER BY window_time) AS growth
FROM (
  SELECT window_end, window_time, SUM(price) AS total
  FROM TABLE(TUMBLE(TABLE bids, DESCRIPTOR(ts), INTERVAL '2' MINUTE))
  GROUP BY window_start, window_end, window_time
);
