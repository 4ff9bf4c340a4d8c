-- A spread or an order that the input has is reused, and pinned in the execution plan.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT *, ROW_NUMBER() OVER (PARTITION BY customer, currency ORDER BY n DESC) FROM (SELECT customer, currency,
  COUNT(*) n FROM orders GROUP BY customer, currency);

EXPLAIN
SELECT customer, SUM(amount) FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer ORDER BY ts DESC) rn FROM
  orders) WHERE rn = 1 GROUP BY customer;

EXPLAIN
SELECT a.customer, COUNT(*) FROM unsized a JOIN unsized b ON a.customer = b.currency GROUP BY a.customer;
