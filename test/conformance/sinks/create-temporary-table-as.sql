-- A table made from a query cannot be temporary.
CREATE TEMPORARY TABLE t WITH ('connector' = 'blackhole') AS SELECT amount FROM events;
