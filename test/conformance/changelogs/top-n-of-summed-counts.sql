-- A SUM of counts only grows, so its Top-N needs no retractions.
CREATE VIEW per_site AS
SELECT site, SUM(n) AS total FROM (SELECT site, sensor, COUNT(*) AS n FROM readings GROUP BY site, sensor) GROUP BY site;

SELECT * FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY total DESC) AS rn FROM per_site) WHERE rn <= 5;

SELECT * FROM per_site ORDER BY total DESC LIMIT 5;

EXPLAIN CHANGELOG_MODE
SELECT * FROM per_site ORDER BY total DESC LIMIT 5;

-- Between a -U and its +U the sum dips below a row outside the top N.
CREATE VIEW per_sensor AS
SELECT sensor, SUM(n) AS total FROM (SELECT site, sensor, COUNT(*) AS n FROM readings GROUP BY site, sensor) GROUP BY sensor;

SELECT sensor, total FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY total DESC) AS rn FROM per_sensor) WHERE rn <= 3;

SELECT * FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY total DESC) AS rn FROM per_sensor) WHERE rn <= 2;

SELECT * FROM per_site ORDER BY total DESC LIMIT 1;
