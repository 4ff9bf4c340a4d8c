-- GREATEST and LEAST over numbers, text and timestamps.
SET 'execution.runtime-mode' = 'batch';
SET 'table.display.max-column-width' = '70';

CREATE VIEW of_nums AS SELECT
  GREATEST(i, bi, 1) AS c1,
  LEAST(i, 1.5) AS c2,
  GREATEST(i, d) AS c3,
  GREATEST(d / 0, 1) AS c4,
  LEAST(f, d) AS c5,
  LEAST(m, 5.00) IS NULL AS c6
FROM nums;
DESCRIBE of_nums;
SELECT * FROM of_nums;

CREATE VIEW of_texts AS SELECT
  GREATEST(s, 'b') AS c1
FROM texts;
DESCRIBE of_texts;
SELECT * FROM of_texts;

CREATE VIEW of_orders AS SELECT
  GREATEST('a', 'bc') AS c1,
  GREATEST(ts, TIMESTAMP '2026-03-02 00:00:00') AS c2,
  GREATEST(status, customer) AS c3,
  LEAST(ts, ts - INTERVAL '1' DAY) AS c4,
  GREATEST(qty) AS c5
FROM orders;
DESCRIBE of_orders;
SELECT * FROM of_orders;
