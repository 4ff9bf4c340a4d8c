-- A bounded frame needs a time attribute.
SELECT COUNT(a) OVER (ORDER BY c ROWS 2 PRECEDING) FROM p;
