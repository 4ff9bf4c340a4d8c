-- Legacy window aggregates in batch mode.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT customer, SUM(amount), TUMBLE_END(ts, INTERVAL '1' MINUTE) FROM orders GROUP BY customer, TUMBLE(ts, INTERVAL
  '1' MINUTE);

EXPLAIN
SELECT MAX(currency), AVG(amount), HOP_END(ts, INTERVAL '1' MINUTE, INTERVAL '2' MINUTE) FROM orders GROUP BY
  HOP(ts, INTERVAL '1' MINUTE, INTERVAL '2' MINUTE);

EXPLAIN
SELECT customer, COUNT(*) FILTER (WHERE id > 1), COUNT(*) FROM many GROUP BY customer, TUMBLE(ts, INTERVAL '1'
  MINUTE);
