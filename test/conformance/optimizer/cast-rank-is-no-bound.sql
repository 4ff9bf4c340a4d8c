-- A cast hides the rank from its bound.
SELECT a FROM (SELECT a, CAST(ROW_NUMBER() OVER (PARTITION BY a ORDER BY ts DESC) AS INT) AS rn FROM t) WHERE rn = 1;
