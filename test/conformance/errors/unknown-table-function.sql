-- A table function of another database.
SELECT * FROM generate_series(1, 3);
