-- Groups of left columns never vanish, so UpdateFast is safe.
-- compare: final
SELECT name, COUNT(order_id) n FROM customers c LEFT JOIN orders o ON c.customer_id = o.customer_id GROUP BY name ORDER BY n DESC, name LIMIT 2;
