-- An OPTIONS hint changes one read of a table.
SELECT order_id FROM orders /*+ OPTIONS('path' = 'data/more_orders.csv') */;
SELECT order_id FROM orders WHERE amount > 1000;
