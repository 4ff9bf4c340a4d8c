-- MIN and MAX drop DISTINCT; an empty grouping set adds no key.
EXPLAIN SELECT MAX(DISTINCT id), MIN(DISTINCT d) FROM times GROUP BY txt, ();
