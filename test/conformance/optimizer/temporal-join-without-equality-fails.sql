-- A temporal join needs an equality between its sides.
CREATE VIEW v AS SELECT a, e, rt FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY a ORDER BY rt DESC) AS rn FROM u) WHERE rn = 1;
SELECT t.b, v.e FROM t JOIN v FOR SYSTEM_TIME AS OF t.ts ON v.a = 1;
