-- SHOW CREATE VIEW prints the query with its names qualified; DESCRIBE keeps the rowtime mark on MAX.
CREATE VIEW latest COMMENT 'last order' AS
SELECT order_id, amount FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer ORDER BY ts DESC) AS rn FROM orders) WHERE rn = 1;
SHOW CREATE VIEW latest;
CREATE TEMPORARY VIEW totals (who, n, last_time) AS
WITH noted AS (SELECT DISTINCT id FROM notes)
SELECT customer, COUNT(*) FILTER (WHERE amount BETWEEN 1 AND 50), MAX(ts)
FROM orders o LEFT JOIN noted ON amount = id WHERE NOT EXISTS (SELECT 1 FROM notes WHERE body = customer) GROUP BY customer;
SHOW CREATE VIEW totals;
DESCRIBE totals;
