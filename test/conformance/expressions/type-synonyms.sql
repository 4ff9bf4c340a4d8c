-- Each spelling of a type, with its default size and its streaming column width.
CREATE VIEW v AS SELECT CAST(id AS INTEGER) AS a, CAST(price AS DEC(6, 1)) AS b, CAST(price AS NUMERIC) AS c, CAST(price AS DOUBLE PRECISION) AS d,
  CAST(status AS VARCHAR) AS e, CAST(status AS CHAR) AS f, CAST(ts AS TIMESTAMP(4) WITH LOCAL TIME ZONE) AS g, CAST(ts AS TIMESTAMP(2) WITHOUT TIME ZONE) AS h,
  CAST(ts AS TIMESTAMP_LTZ) AS i, CAST(ts AS TIME(3)) AS j, CAST(ts AS TIMESTAMP(7)) AS k, CAST(discount AS DECIMAL(2, 2)) AS l
FROM orders;
DESCRIBE v;
SELECT * FROM v;
CREATE TABLE t (a DEC, b NUMERIC(5), c TIME(3), d CHARACTER(2), e TIMESTAMP WITH LOCAL TIME ZONE) WITH ('connector' = 'blackhole');
DESCRIBE t;
SHOW CREATE TABLE t;
