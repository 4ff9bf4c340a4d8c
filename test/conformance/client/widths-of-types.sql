-- Streaming widths by type, under a very small maximum.
SET 'table.display.max-column-width' = '4';
SELECT 'abcdefg' AS a, CAST(NULL AS TIMESTAMP(1)) AS t1, CAST(NULL AS TIMESTAMP(4)) AS t4, CAST(NULL AS TIMESTAMP_LTZ(7)) AS t7,
  CAST(-0.5 AS DECIMAL(5, 5)) AS m, CAST(1 AS SMALLINT) AS s, 1.23456e0 AS d, INTERVAL '90' MINUTE AS i;
SET 'execution.runtime-mode' = 'batch';
SELECT CAST(NULL AS STRING) AS b;
