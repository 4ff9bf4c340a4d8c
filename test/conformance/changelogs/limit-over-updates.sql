-- A LIMIT over updates keeps the oldest rows.
SELECT site, level FROM latest LIMIT 4;
