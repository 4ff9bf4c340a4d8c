-- LAST_VALUE cannot be merged across slices.
SELECT window_start, window_end, LAST_VALUE(a) FROM HOP(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE, INTERVAL '2' MINUTE) GROUP BY window_start, window_end;
