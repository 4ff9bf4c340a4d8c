-- Subqueries in the syntax tree, and the names in a semi or anti join's condition.

EXPLAIN CHANGELOG_MODE
SELECT id FROM orders WHERE customer IN (SELECT customer FROM customers) AND NOT EXISTS (SELECT 1 FROM shipments
  WHERE shipments.id = orders.id) AND amount > (SELECT MAX(rate) FROM rates);
