-- Group keys that other keys determine are only carried along.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT customer, name, COUNT(*) FROM keyed GROUP BY customer, name;

EXPLAIN
SELECT n, customer, COUNT(*) FROM (SELECT customer, SUM(id) n FROM many GROUP BY customer) GROUP BY n, customer;

EXPLAIN
SELECT keyed.customer, keyed.name, SUM(amount) FROM many JOIN keyed ON many.customer = keyed.customer GROUP BY
  keyed.customer, keyed.name;

EXPLAIN
SELECT keyed.name, many.customer, keyed.customer, COUNT(*) FROM many LEFT JOIN keyed ON many.customer =
  keyed.customer GROUP BY keyed.name, many.customer, keyed.customer;
