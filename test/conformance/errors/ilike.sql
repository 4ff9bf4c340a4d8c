-- ILIKE parses and is then unknown.
SELECT * FROM orders WHERE order_id ILIKE 'O%';
