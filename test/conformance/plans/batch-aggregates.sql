-- Hash or sort, in one step or two, by the function and the number of rows.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT customer, AVG(amount), COUNT(amount), MIN(amount), MAX(ts), SUM(amount) FILTER (WHERE id > 1) FROM orders
  GROUP BY customer;

EXPLAIN
SELECT customer, MAX(currency) FROM orders GROUP BY customer;

EXPLAIN
SELECT customer, FIRST_VALUE(amount), LAST_VALUE(currency) FROM orders GROUP BY customer;

EXPLAIN
SELECT customer, SUM(n) FROM (SELECT customer, currency, COUNT(*) n FROM orders GROUP BY customer, currency) GROUP
  BY customer;

EXPLAIN
SELECT COUNT(*) FILTER (WHERE id > 1), MAX(currency) FROM many;

EXPLAIN
SELECT customer, COUNT(*) FROM customers GROUP BY customer;
