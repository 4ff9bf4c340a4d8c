-- The partial results of window aggregates, with DISTINCT, FILTER and a hidden row count.

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, window_time, customer, AVG(amount), COUNT(amount), MIN(currency), COUNT(DISTINCT
  currency), SUM(DISTINCT amount), MAX(amount) FILTER (WHERE amount > 1), LISTAGG(currency), LISTAGG(currency,'x'),
  COUNT(DISTINCT amount) FILTER (WHERE amount > 1) FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE)
  GROUP BY window_start, window_end, window_time, customer;

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, window_time, customer, COUNT(*) FILTER (WHERE amount > 1), AVG(amount),
  COUNT(DISTINCT currency) FROM HOP(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE, INTERVAL '2' MINUTE) GROUP BY
  window_start, window_end, window_time, customer;

EXPLAIN CHANGELOG_MODE
WITH latest AS (SELECT id, customer, currency, amount, ts FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY id ORDER
  BY ts DESC) rn FROM orders) WHERE rn = 1) SELECT window_start, window_end, SUM(amount), MAX(amount), MIN(amount),
  AVG(amount), COUNT(DISTINCT customer), LISTAGG(customer) FROM TUMBLE(TABLE latest, DESCRIPTOR(ts), INTERVAL '1'
  MINUTE, INTERVAL '-10' SECOND) GROUP BY window_start, window_end;
