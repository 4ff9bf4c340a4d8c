-- A cast between BOOLEAN and an integer is planned as a test.
SELECT id, CAST(paid AS INT), CAST(qty AS BOOLEAN) FROM orders;
EXPLAIN SELECT CAST(paid AS INT), CAST(qty IS NULL AS BIGINT), CAST(qty AS BOOLEAN) FROM orders;
