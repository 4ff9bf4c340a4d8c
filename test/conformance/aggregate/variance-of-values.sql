-- Over a NOT NULL column, the parts of SUM, VAR_POP and AVG are shared.
SELECT k, SUM(v), VAR_POP(v), AVG(v) FROM (VALUES ('a', 1), ('a', 4), ('b', 2)) t(k, v) GROUP BY k;
