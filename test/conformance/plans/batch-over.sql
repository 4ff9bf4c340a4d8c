-- OVER windows share a step when their keys agree.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT customer, MAX(amount) OVER (PARTITION BY customer ORDER BY id), SUM(amount) OVER (PARTITION BY customer ORDER
  BY id), ROW_NUMBER() OVER (PARTITION BY customer ORDER BY id),  RANK() OVER (PARTITION BY customer ORDER BY id),
  LAG(id) OVER (PARTITION BY customer ORDER BY id) FROM many;

EXPLAIN
SELECT customer, MAX(amount) OVER (PARTITION BY currency ORDER BY id), MIN(amount) OVER (PARTITION BY customer ORDER
  BY customer DESC, ts) FROM many;

EXPLAIN
SELECT LAG(customer, 1,'x') OVER (ORDER BY id), HOUR(ts), CAST(id IS NULL AS STRING) FROM many;
