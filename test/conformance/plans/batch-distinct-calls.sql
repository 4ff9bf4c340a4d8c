-- DISTINCT calls group by their arguments first, through an Expand if these differ.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT customer, COUNT(DISTINCT currency) FROM orders GROUP BY customer;

EXPLAIN
SELECT COUNT(DISTINCT currency) a, SUM(DISTINCT amount) b, COUNT(*) n, AVG(amount) v FROM orders;

EXPLAIN
SELECT customer, COUNT(DISTINCT customer), COUNT(DISTINCT amount), SUM(id) FILTER (WHERE id > 1) FROM many GROUP BY
  customer;

EXPLAIN
SELECT customer, COUNT(DISTINCT amount) FILTER (WHERE id > 1) FROM many GROUP BY customer;

EXPLAIN
SELECT customer, COUNT(DISTINCT customer), COUNT(*), SUM(id) FROM many GROUP BY customer;

EXPLAIN
SELECT customer, LISTAGG(DISTINCT currency, '/') FROM many GROUP BY customer;
