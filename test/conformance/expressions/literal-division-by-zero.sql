-- Two literals are divided while the query is planned, so no header is printed.
SELECT id, 10 / 0 FROM nums;
