-- A regular join over a window Top-N.
-- compare: rows
SELECT t.window_end, m.name, t.price
FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY price DESC) AS rn
  FROM TABLE(TUMBLE(TABLE bids, DESCRIPTOR(ts), INTERVAL '3' MINUTE))
) t
JOIN members m ON t.bidder = m.member_id
WHERE t.rn = 1;
