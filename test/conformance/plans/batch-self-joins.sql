-- A reused input of both sides of a join is held back on the probe side.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT a.id, b.amount FROM orders a JOIN orders b ON a.customer = b.customer;

EXPLAIN
SELECT * FROM unsized a JOIN unsized b ON a.customer = b.customer;

EXPLAIN
SELECT * FROM (SELECT customer, COUNT(*) n FROM unsized GROUP BY customer) a JOIN (SELECT customer, COUNT(*) n FROM
  unsized GROUP BY customer) b ON a.customer = b.customer;

EXPLAIN
SELECT a.id, b.id FROM (SELECT * FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer ORDER BY ts) rn FROM many)
  WHERE rn = 1) a JOIN (SELECT * FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer ORDER BY ts DESC) rn FROM
  many) WHERE rn = 1) b ON a.customer = b.customer;
