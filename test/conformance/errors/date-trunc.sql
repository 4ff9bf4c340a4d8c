-- The parser knows DATE_TRUNC, but there is no such function.
SELECT date_trunc('day', ts) FROM orders;
