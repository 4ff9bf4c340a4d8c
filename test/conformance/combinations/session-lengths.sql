-- An updating aggregate over sessions.
-- compare: final
SELECT bid_count, COUNT(*) AS sessions, MAX(TIMESTAMPDIFF(SECOND, session_start, session_end)) AS longest
FROM (
  SELECT bidder, COUNT(*) AS bid_count, window_start AS session_start, window_end AS session_end
  FROM TABLE(SESSION(TABLE bids PARTITION BY bidder, DESCRIPTOR(ts), INTERVAL '45' SECOND))
  GROUP BY bidder, window_start, window_end
)
GROUP BY bid_count;
