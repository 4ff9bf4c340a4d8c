-- SUM wraps at its own width, and AVG at 64 bits.
SELECT SUM(CAST(channel * 30 AS TINYINT)), AVG(CAST(channel * 30 AS TINYINT)), SUM(channel * 2000000000000000000),
       AVG(channel * 2000000000000000000)
FROM readings WHERE id < 6;
