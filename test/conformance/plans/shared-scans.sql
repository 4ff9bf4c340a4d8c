-- Scans that differ only in their columns become one.

EXPLAIN CHANGELOG_MODE
SELECT a.id, b.amount FROM orders a JOIN orders b ON a.customer = b.customer;

EXPLAIN CHANGELOG_MODE
SELECT city FROM keyed WHERE customer = 'a' UNION ALL SELECT name FROM keyed;

EXPLAIN CHANGELOG_MODE
SELECT city FROM keyed WHERE customer > 'a' UNION ALL SELECT name FROM keyed WHERE customer > 'a';

EXPLAIN CHANGELOG_MODE
(SELECT name FROM keyed LIMIT 2) UNION ALL (SELECT city FROM keyed LIMIT 2);
