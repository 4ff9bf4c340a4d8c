-- The local and global halves of limits and ranks.
SET 'execution.runtime-mode' = 'batch';

EXPLAIN
SELECT * FROM many LIMIT 3 OFFSET 1;

EXPLAIN
SELECT * FROM many OFFSET 2 ROWS;

EXPLAIN
SELECT * FROM (SELECT *, RANK() OVER (PARTITION BY currency, customer ORDER BY amount DESC) rn FROM many) WHERE rn
  <= 2 AND rn > 1;

EXPLAIN
SELECT customer, COUNT(*) FROM (SELECT * FROM (SELECT *, RANK() OVER (PARTITION BY customer ORDER BY n) rn FROM
  (SELECT customer, SUM(id) n FROM many GROUP BY customer)) WHERE rn < 3) GROUP BY customer;

EXPLAIN
SELECT * FROM (SELECT *, RANK() OVER (ORDER BY amount) r FROM (SELECT * FROM many LIMIT 5)) WHERE r < 3;
