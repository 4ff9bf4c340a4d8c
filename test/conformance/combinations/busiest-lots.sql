-- Each hopping window is joined to its own maximum.
-- compare: rows
WITH counts AS (
  SELECT lot_id, COUNT(*) AS n, window_start, window_end
  FROM TABLE(HOP(TABLE bids, DESCRIPTOR(ts), INTERVAL '2' MINUTE, INTERVAL '4' MINUTE))
  GROUP BY lot_id, window_start, window_end
)
SELECT c.window_end, c.lot_id, c.n
FROM counts c
JOIN (SELECT MAX(n) AS most, window_start, window_end FROM counts GROUP BY window_start, window_end) m
  ON c.window_start = m.window_start AND c.window_end = m.window_end AND c.n >= m.most;
