-- The hour that New York repeats is one window.
SET 'table.local-time-zone' = 'America/New_York';
CREATE TABLE ticks (n INT, ts AS TO_TIMESTAMP_LTZ(1762056000 + n * 1200, 0), WATERMARK FOR ts AS ts)
WITH ('connector' = 'datagen', 'fields.n.kind' = 'sequence', 'fields.n.start' = '0', 'fields.n.end' = '13');
SELECT window_start, window_end, window_time, COUNT(*) AS ticks
FROM TUMBLE(TABLE ticks, DESCRIPTOR(ts), INTERVAL '1' HOUR)
GROUP BY window_start, window_end, window_time;
