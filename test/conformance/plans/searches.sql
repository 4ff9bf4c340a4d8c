-- The ends of a Sarg keep their digits, and carry their type in the physical plan.

EXPLAIN CHANGELOG_MODE
SELECT b FROM typed WHERE m BETWEEN 1 AND 10 AND d BETWEEN 10 AND 100 AND bi IN (1,2);

EXPLAIN CHANGELOG_MODE
SELECT b FROM typed WHERE m BETWEEN 1.5 AND 10 AND d > 1.50 AND d < 100;
