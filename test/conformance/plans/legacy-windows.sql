-- Legacy hopping and session windows, and one over updates.

EXPLAIN CHANGELOG_MODE
SELECT customer, COUNT(*), HOP_END(ts, INTERVAL '1' MINUTE, INTERVAL '2' MINUTE) FROM orders GROUP BY customer,
  HOP(ts, INTERVAL '1' MINUTE, INTERVAL '2' MINUTE);

EXPLAIN CHANGELOG_MODE
SELECT COUNT(DISTINCT customer) FROM orders GROUP BY SESSION(ts, INTERVAL '1' MINUTE);

EXPLAIN CHANGELOG_MODE
WITH latest AS (SELECT id, customer, currency, amount, ts FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY id ORDER
  BY ts DESC) rn FROM orders) WHERE rn = 1) SELECT SUM(amount), MAX(amount) FROM latest GROUP BY TUMBLE(ts, INTERVAL
  '3' SECOND);
