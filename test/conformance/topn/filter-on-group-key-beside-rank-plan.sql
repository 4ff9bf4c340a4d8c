-- Of two upsert keys, the first decides whether the filter needs UPDATE_BEFORE.
EXPLAIN CHANGELOG_MODE SELECT * FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY product ORDER BY total DESC) rn FROM (SELECT category, product, SUM(qty) total FROM sales GROUP BY category, product)) WHERE rn <= 3 AND category <> 'toys';
