-- Constant arguments and frames of OVER calls.

EXPLAIN CHANGELOG_MODE
SELECT id, LAG(amount, 2, 0) OVER (ORDER BY ts), LAG(customer, 1,'x') OVER (ORDER BY ts), FIRST_VALUE(customer) OVER
  (ORDER BY ts) FROM orders;

EXPLAIN CHANGELOG_MODE
SELECT id, MAX(amount) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) FROM orders;
