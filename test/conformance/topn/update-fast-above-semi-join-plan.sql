-- A semi join keeps the way in which its left columns move.
EXPLAIN CHANGELOG_MODE SELECT item, COUNT(*) n FROM stock GROUP BY item HAVING item IN (SELECT product FROM sales) ORDER BY n DESC LIMIT 2;
