-- A bad time zone fails the query, not the SET.
SET 'table.local-time-zone' = 'UTC+9';
SET 'table.local-time-zone' = 'GMT+09:00';
SELECT TO_TIMESTAMP_LTZ(0, 3) AS t;
SET 'table.local-time-zone' = 'Asia/Seol';
SELECT 1;
