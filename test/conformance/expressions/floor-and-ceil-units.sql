-- FLOOR and CEIL of dates, times and timestamps to every unit.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_times AS SELECT
  FLOOR(ts TO WEEK) AS c1,
  CEIL(ts TO WEEK) AS c2,
  FLOOR(ts TO QUARTER) AS c3,
  CEIL(ts TO MONTH) AS c4,
  CEIL(d TO MONTH) AS c5,
  CEIL(ts TO YEAR) AS c6,
  FLOOR(ts TO SECOND) AS c7,
  FLOOR(t TO HOUR) AS c8,
  CEIL(t TO MINUTE) AS c9,
  CEIL(ts TO SECOND) AS c10,
  CEIL(ts TO MINUTE) AS c11,
  CEIL(ts TO QUARTER) AS c12,
  CEIL(d TO YEAR) AS c13,
  CEIL(d TO WEEK) AS c14,
  FLOOR(d TO WEEK) AS c15,
  FLOOR(d TO DAY) AS c16,
  FLOOR(ts TO MILLISECOND) AS c17,
  FLOOR(ts TO DECADE) AS c18,
  FLOOR(ts TO CENTURY) AS c19,
  CEIL(CAST(ts AS TIMESTAMP_LTZ(3)) TO MONTH) AS c20,
  CEIL(TIMESTAMP '2026-03-01 00:00:00' TO MONTH) AS c21,
  FLOOR(d TO HOUR) AS c22
FROM times;
DESCRIBE of_times;
SELECT * FROM of_times;

CREATE VIEW of_orders AS SELECT
  FLOOR(CAST(ts AS TIMESTAMP(6)) TO HOUR) AS c1
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;
