-- An outer ranking still sees the alias of the inner rank number.
EXPLAIN CHANGELOG_MODE SELECT player, a, b FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY score DESC, player) b FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY game ORDER BY score DESC) a FROM scores) WHERE a <= 2) WHERE b <= 3;
