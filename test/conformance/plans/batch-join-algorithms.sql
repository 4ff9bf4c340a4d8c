-- Nested loop, broadcast hash, shuffled hash and sort-merge joins, by the inputs' sizes.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT orders.id, keyed.name FROM orders JOIN keyed ON orders.customer = keyed.customer;

EXPLAIN
SELECT orders.id, shipments.carrier FROM orders FULL JOIN shipments ON orders.id = shipments.id;

EXPLAIN
SELECT many.*, orders.amount FROM many RIGHT JOIN orders ON many.id = orders.id;

EXPLAIN
SELECT a.id, b.amount FROM many a FULL JOIN many b ON a.customer = b.customer;

EXPLAIN
SELECT a.customer, COUNT(*) FROM (SELECT * FROM many WHERE id = 1 AND amount = 2) a JOIN (SELECT customer,
  SUM(amount) s FROM orders GROUP BY customer) b ON a.customer = b.customer GROUP BY a.customer;

EXPLAIN
SELECT id, (SELECT name FROM keyed) FROM many;
