-- Flink does not know that VALUES only inserts, so the Top-N retracts.
SELECT * FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY n DESC) rn FROM (SELECT k, COUNT(*) n FROM (VALUES ('a'), ('b'), ('b'), ('c'), ('c'), ('c')) v(k) GROUP BY k)) WHERE rn <= 2;
