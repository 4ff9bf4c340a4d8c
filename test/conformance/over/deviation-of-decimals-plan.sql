-- Variances of decimals over the last three rows.
EXPLAIN CHANGELOG_MODE SELECT id, STDDEV_POP(CAST(price AS DECIMAL(6, 2))) OVER w, VARIANCE(CAST(price AS DECIMAL(6, 2))) OVER w FROM trades WINDOW w AS (ORDER BY ts ROWS 2 PRECEDING);
