-- The plan of new-sellers.
EXPLAIN CHANGELOG_MODE
SELECT m.name, m.window_start
FROM (
  SELECT member_id, name, window_start, window_end
  FROM TABLE(TUMBLE(TABLE members, DESCRIPTOR(joined), INTERVAL '3' MINUTE))
  GROUP BY member_id, name, window_start, window_end
) m
JOIN (
  SELECT seller, window_start, window_end
  FROM TABLE(TUMBLE(TABLE lots, DESCRIPTOR(opened), INTERVAL '3' MINUTE))
  GROUP BY seller, window_start, window_end
) l ON m.member_id = l.seller AND m.window_start = l.window_start AND m.window_end = l.window_end;
