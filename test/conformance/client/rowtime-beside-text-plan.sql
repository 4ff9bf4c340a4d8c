-- Text that is compared with a rowtime is cast to its type.
EXPLAIN SELECT order_id FROM orders WHERE amount > 100 AND ts > '2026-03-01 09:00:00';
EXPLAIN SELECT order_id FROM orders WHERE ts BETWEEN '2026-03-01 00:00:00' AND '2026-03-02 00:00:00';
