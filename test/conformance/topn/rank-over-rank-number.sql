-- The second rank number gets a name of its own.
SELECT * FROM (SELECT game, player, score, a, ROW_NUMBER() OVER (PARTITION BY game ORDER BY a DESC) b FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY game ORDER BY score DESC) a FROM scores) WHERE a <= 3) WHERE b <= 2;
