-- A WHERE between SESSION and its aggregate is applied before the sessions form.
SELECT window_start, window_end, COUNT(*) FROM SESSION(TABLE t, DESCRIPTOR(ts), INTERVAL '1' MINUTE) WHERE b = 'a' GROUP BY window_start, window_end;
