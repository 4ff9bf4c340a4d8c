-- The clock's functions are not folded, and most have no parentheses.
EXPLAIN SELECT id, CURRENT_TIMESTAMP AS a, NOW() AS b, LOCALTIMESTAMP AS c, CURRENT_DATE AS e, CURRENT_TIME AS f, UNIX_TIMESTAMP() AS g, UUID() AS h, RAND() AS i,
  UNIX_TIMESTAMP('2026-03-01 00:00:00') AS j, PI() AS k FROM orders;
