-- Equal sub-plans are printed once in the execution plan.

EXPLAIN CHANGELOG_MODE
SELECT * FROM keyed a JOIN keyed b ON a.customer = b.customer;

EXPLAIN CHANGELOG_MODE
WITH v AS (SELECT customer, COUNT(*) n FROM orders GROUP BY customer) SELECT * FROM v a JOIN v b ON a.n = b.n UNION
  ALL SELECT * FROM v a JOIN v b ON a.customer = b.customer;
