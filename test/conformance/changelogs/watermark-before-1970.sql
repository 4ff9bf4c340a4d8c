-- Times up to 1970-01-01 raise no watermark.
CREATE TABLE early (n INT, t AS TO_TIMESTAMP_LTZ(n * 1000 - 3000, 3), WATERMARK FOR t AS t)
WITH ('connector' = 'datagen', 'fields.n.kind' = 'sequence', 'fields.n.start' = '0', 'fields.n.end' = '6');
SELECT n, CURRENT_WATERMARK(t) FROM early;
