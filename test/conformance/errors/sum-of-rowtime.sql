-- The message keeps the mark of a time attribute.
SELECT SUM(ts) FROM orders;
