-- Rows are joined back to the window aggregate that they went into.
-- compare: rows
SELECT b.bid_id, b.price, w.window_end
FROM bids b
JOIN (
  SELECT MAX(price) AS highest, window_end
  FROM TABLE(TUMBLE(TABLE bids, DESCRIPTOR(ts), INTERVAL '2' MINUTE))
  GROUP BY window_start, window_end
) w ON b.price = w.highest
WHERE b.ts BETWEEN w.window_end - INTERVAL '2' MINUTE AND w.window_end;
