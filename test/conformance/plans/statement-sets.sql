-- Several sinks, reused steps as trees of their own, and one sink for two inserts.

EXPLAIN CHANGELOG_MODE
STATEMENT SET BEGIN
INSERT INTO discard SELECT customer, COUNT(*) FROM orders GROUP BY customer;
INSERT INTO console SELECT customer, COUNT(*) FROM orders GROUP BY customer;
INSERT INTO archive SELECT currency, id FROM orders;
END;

EXPLAIN CHANGELOG_MODE
STATEMENT SET BEGIN
INSERT INTO archive SELECT customer, amount FROM orders;
INSERT INTO archive SELECT ship_id, id FROM shipments;
END;
