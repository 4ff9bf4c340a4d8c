-- A tumbling, a tumbling and a cumulating window, each over the one before.
CREATE VIEW per_30s AS
SELECT window_time AS t30, COUNT(*) AS n, SUM(price) AS total
FROM TABLE(TUMBLE(TABLE bids, DESCRIPTOR(ts), INTERVAL '30' SECOND))
GROUP BY window_start, window_end, window_time;
CREATE VIEW per_2m AS
SELECT window_time AS t120, SUM(n) AS n, MAX(total) AS peak
FROM TABLE(TUMBLE(TABLE per_30s, DESCRIPTOR(t30), INTERVAL '2' MINUTE))
GROUP BY window_start, window_end, window_time;
SELECT window_start, window_end, SUM(n) AS n, MAX(peak) AS peak
FROM TABLE(CUMULATE(TABLE per_2m, DESCRIPTOR(t120), INTERVAL '2' MINUTE, INTERVAL '6' MINUTE))
GROUP BY window_start, window_end;
