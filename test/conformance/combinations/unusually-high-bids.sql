-- A filter on a sliding average, and a window over the rows that pass.
CREATE VIEW spikes AS
SELECT ts, price
FROM (
  SELECT ts, price,
    AVG(price) OVER (PARTITION BY currency ORDER BY ts RANGE BETWEEN INTERVAL '2' MINUTE PRECEDING AND CURRENT ROW) AS usual
  FROM bids
)
WHERE price > usual + 50;
SELECT window_start, COUNT(*) AS spikes, MAX(price) AS highest
FROM TABLE(TUMBLE(TABLE spikes, DESCRIPTOR(ts), INTERVAL '5' MINUTE))
GROUP BY window_start, window_end;
