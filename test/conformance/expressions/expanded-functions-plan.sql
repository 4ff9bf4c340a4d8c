-- Functions that plans show as other calls.
EXPLAIN SELECT TIMESTAMPADD(HOUR, id, ts) AS a, TIMESTAMPADD(MONTH, 2, ts) AS b, TIMESTAMPDIFF(MINUTE, ts, done) AS c, TIMESTAMPDIFF(MONTH, ts, done) AS e,
  TIMESTAMPDIFF(WEEK, ts, done) AS f, DAYOFWEEK(d) AS g, CEIL(ts TO DAY) AS h, INTERVAL '1' DAY + ts AS i FROM times;
EXPLAIN SELECT SQRT(i) AS a, i % 3 AS b, NULLIF(m, 0) AS c, COALESCE(i, bi) AS e, IFNULL(m, 0) AS f, IF(i > 0, m, 0) AS g, GREATEST(i, 1) AS h,
  CASE WHEN i > 0 THEN 1 ELSE 0.5 END AS j, i = bi AS k, TRY_CAST(i AS STRING) AS l, d IS NOT DISTINCT FROM 2.5 AS n FROM nums;
EXPLAIN SELECT s NOT LIKE 'a!%' ESCAPE '!' AS a, s SIMILAR TO 'a+' AS b, POSITION('a' IN s) AS c, OVERLAY(s PLACING 'x' FROM 2) AS e, SUBSTR(s, 2) AS f,
  CHARACTER_LENGTH(s) AS g, TRANSLATE(s, 'a', 'b') AS h, (id > 1) IS NOT TRUE AS i, STARTSWITH(s, 'a') AS j, REGEXP_EXTRACT(s, 'a', 0) AS k FROM texts;
