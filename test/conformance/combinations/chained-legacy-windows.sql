-- A legacy window over the rowtime of another.
SELECT HOP_END(minute_end, INTERVAL '2' MINUTE, INTERVAL '4' MINUTE) AS until_time, MAX(n) AS busiest_minute
FROM (
  SELECT TUMBLE_ROWTIME(ts, INTERVAL '1' MINUTE) AS minute_end, COUNT(*) AS n
  FROM bids
  GROUP BY TUMBLE(ts, INTERVAL '1' MINUTE)
)
GROUP BY HOP(minute_end, INTERVAL '2' MINUTE, INTERVAL '4' MINUTE);
