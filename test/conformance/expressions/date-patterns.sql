-- Printing and reading times by patterns, and counts of seconds.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_times AS SELECT
  TO_TIMESTAMP(txt) AS c1,
  TO_TIMESTAMP('2026-03-01 09:00:00') AS c2,
  TO_TIMESTAMP('2026-03-01 09:00:00.123456', 'yyyy-MM-dd HH:mm:ss.SSSSSS') AS c3,
  TO_DATE('2026-03-01') AS c4,
  TO_TIMESTAMP_LTZ(1, 0) AS c5,
  TO_TIMESTAMP_LTZ(epoch_ms) AS c6,
  TO_TIMESTAMP_LTZ(1.5, 0) AS c7,
  FROM_UNIXTIME(1) AS c8,
  FROM_UNIXTIME(epoch_ms / 1000, 'yyyy/MM/dd EEE a') AS c9,
  UNIX_TIMESTAMP(txt) AS c10,
  UNIX_TIMESTAMP(txt, 'yyyy/MM/dd HH:mm') AS c11,
  UNIX_TIMESTAMP('2026-02-30 25:00:00') AS c12,
  CONVERT_TZ(txt, 'UTC', 'Asia/Seoul') AS c13,
  CONVERT_TZ('2026-03-01 00:00:00', 'UTC', 'nowhere') AS c14,
  DATE_FORMAT(txt, 'yyyy') AS c15,
  TO_TIMESTAMP('2026-02-30', 'yyyy-MM-dd') AS c16,
  TO_TIMESTAMP('03/01 09', 'MM/dd HH') AS c17,
  TO_TIMESTAMP('1 Mar 26 9:05 PM', 'd MMM yy h:mm a') AS c18,
  TO_TIMESTAMP('2026-03-01T09:00:00+09:00', 'yyyy-MM-dd''T''HH:mm:ssXXX') AS c19,
  TO_DATE('2026/02/30', 'yyyy/MM/dd') AS c20,
  UNIX_TIMESTAMP('2026-03-01T09:00:00+09:00', 'yyyy-MM-dd''T''HH:mm:ssXXX') AS c21,
  UNIX_TIMESTAMP('20260301', 'yyyyMMdd') AS c22,
  TO_TIMESTAMP('2026-3-1 9:05', 'yyyy-MM-dd HH:mm') AS c23,
  TO_TIMESTAMP('2026-03-01 09:05:01.12', 'yyyy-MM-dd HH:mm:ss.SSS') AS c24,
  TO_TIMESTAMP('2026/03/01 09:05:01.12', 'yyyy/MM/dd HH:mm:ss.SSS') AS c25,
  TO_TIMESTAMP('2026/03/01 09:05', 'yyyy/MM/dd hh:mm') AS c26,
  TO_TIMESTAMP('2026/03/01', 'YYYY/MM/dd') AS c27,
  TO_TIMESTAMP('2026/02/30', 'yyyy/MM/dd') AS c28,
  TO_TIMESTAMP('2026-03-01T09:00:00') AS c29,
  TO_TIMESTAMP('2026-03-01 09:00') AS c30,
  TO_TIMESTAMP('2026-03-01 09:00:00.123456') AS c31,
  TO_DATE('2026/3/1 x', 'yyyy/MM/dd') AS c32,
  TO_DATE('2026-02-30') AS c33,
  TO_TIMESTAMP_LTZ('2026/03/01 09:00', 'yyyy/MM/dd HH:mm', 'Asia/Seoul') AS c34,
  TO_TIMESTAMP_LTZ(epoch_ms, 0) AS c35
FROM times;
DESCRIBE of_times;
SELECT * FROM of_times;

CREATE VIEW of_orders AS SELECT
  DATE_FORMAT(ts, 'yyyy년 M월 d일 EEE hh:mm a') AS c1,
  DATE_FORMAT(ts, 'yyyyMMddHHmmssSSS') AS c2,
  DATE_FORMAT(ts, 'YYYY-ww W DDD') AS c3,
  DATE_FORMAT(ts, '%Y-%m-%d') AS c4,
  DATE_FORMAT(CAST(ts AS STRING), 'yyyy/MM/dd HH SSS') AS c5,
  TO_TIMESTAMP('20260301090013123', 'yyyyMMddHHmmssSSS') AS c6,
  TO_TIMESTAMP('2026-03-01 09', 'yyyy-MM-dd HH') AS c7,
  TO_TIMESTAMP('01/03/2026', 'dd/MM/yyyy') AS c8,
  TO_TIMESTAMP('2026/13/01', 'yyyy/MM/dd') AS c9,
  TO_TIMESTAMP(' 2026-03-01 09:00:00') AS c10,
  TO_TIMESTAMP('2026-03-01T09:00:00.123Z', 'yyyy-MM-dd''T''HH:mm:ss.SSS''Z''') AS c11,
  TO_TIMESTAMP('2026-03-01T09:00:00.123Z', 'yyyy-MM-dd''T''HH:mm:ss.SSSX') AS c12,
  TO_DATE('1 March 2026', 'd MMMM yyyy') AS c13,
  TO_DATE('03/01/26', 'MM/dd/yy') AS c14,
  TO_DATE('2026-03-01T09:00:00') AS c15,
  TO_TIMESTAMP_LTZ(price, 0) AS c16,
  TO_TIMESTAMP_LTZ(CAST(price AS DOUBLE), 0) AS c17,
  TO_TIMESTAMP_LTZ(qty, 3) AS c18,
  FROM_UNIXTIME(-qty) AS c19,
  FROM_UNIXTIME(1772355613123) AS c20,
  CONVERT_TZ('2026-03-01 00:00:00', 'GMT+09:00', 'America/Los_Angeles') AS c21,
  CONVERT_TZ('2026-03-01 00:00:00', 'UTC', '+09:00') AS c22,
  CONVERT_TZ('2026-03-01 00:00:00', 'UTC', 'KST') AS c23,
  CONVERT_TZ('2026-03-01 00:00:00', 'UTC', 'JST') AS c24,
  CONVERT_TZ('2026-03-01 00:00:00', 'UTC', 'UTC+9') AS c25,
  CONVERT_TZ('2026-11-01 01:30:00', 'America/New_York', 'UTC') AS c26,
  CONVERT_TZ('2026-03-08 02:30:00', 'America/New_York', 'UTC') AS c27
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;
