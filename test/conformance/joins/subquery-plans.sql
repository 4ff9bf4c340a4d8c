-- Subqueries in the syntax tree, and the joins that they become.
EXPLAIN SELECT name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM customers WHERE name = 'x');
EXPLAIN SELECT name FROM customers c WHERE NOT EXISTS (SELECT 1 FROM customers d WHERE d.customer_id = c.customer_id AND d.name > c.name);
EXPLAIN SELECT name, (SELECT COUNT(*) FROM customers d WHERE d.name = c.name) AS namesakes FROM customers c;
EXPLAIN SELECT name FROM customers EXCEPT SELECT name FROM customers WHERE customer_id > 1;
