-- Computed columns are reprinted in standard form; LIKE can replace them and the watermark.
SET 'table.display.max-column-width' = '80';
CREATE TABLE base (
  n INT NOT NULL COMMENT 'it''s the key', s STRING, ts TIMESTAMP(3),
  doubled AS (n + 1) * 2, h AS hour(ts), tier AS case n when 1 then 'a' end, t AS trim(s), at_ms AS to_timestamp_ltz(n, 3),
  small AS not (n between 1 and 9 or s like 'a%'), pt AS proctime(), WATERMARK FOR ts AS ts
);
DESCRIBE base;
CREATE TABLE copy (h AS minute(ts), extra DATE, WATERMARK FOR ts AS ts - interval '2' seconds, PRIMARY KEY (n) NOT ENFORCED)
LIKE base (OVERWRITING GENERATED OVERWRITING WATERMARKS);
SHOW COLUMNS FROM copy NOT LIKE '%e%';
