-- The message names the catalog that has no such database.
SELECT * FROM default_catalog.nodb.orders;
