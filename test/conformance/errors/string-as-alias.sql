-- An alias in single quotes.
SELECT 1 AS 'one';
