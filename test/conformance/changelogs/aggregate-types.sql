-- The types of aggregates over NOT NULL arguments.
CREATE VIEW typed AS
SELECT SUM(1) a, AVG(1.5) b, MAX('a') c, FIRST_VALUE(1) d, LISTAGG('a') e, VAR_POP(1.5) f, SUM(1) FILTER (WHERE id > 1) g, MAX(ts) h
FROM readings GROUP BY site;
DESCRIBE typed;
