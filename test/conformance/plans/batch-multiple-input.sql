-- Joins and unions fused into one step, and the order in which it reads.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT orders.id, shipments.carrier, rates.rate FROM orders JOIN shipments ON orders.id = shipments.id JOIN rates ON
  orders.currency = rates.currency;

EXPLAIN
SELECT id FROM orders WHERE customer IN (SELECT customer FROM customers) AND NOT EXISTS (SELECT 1 FROM shipments
  WHERE shipments.id = orders.id) AND amount > (SELECT MAX(rate) FROM rates);

EXPLAIN
SELECT id FROM many WHERE id IN (SELECT id FROM shipments) UNION ALL SELECT id FROM orders WHERE NOT EXISTS (SELECT
  1 FROM keyed WHERE keyed.customer = orders.customer);

EXPLAIN
SELECT * FROM (SELECT customer, COUNT(*) n FROM many GROUP BY customer) a JOIN (SELECT customer, COUNT(*) n FROM
  many GROUP BY customer) b ON a.customer = b.customer;
