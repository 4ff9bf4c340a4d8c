-- A row that has passed a bound in the direction that it moves stays past it, so MIN and MAX need not retract.
CREATE VIEW per_sensor AS SELECT sensor, COUNT(*) AS n, MIN(level) AS low FROM readings GROUP BY sensor;

SELECT MAX(n), MIN(low) FROM per_sensor WHERE n >= 3 OR low < 2;

EXPLAIN CHANGELOG_MODE
SELECT MAX(n), MIN(low) FROM per_sensor WHERE n >= 3 OR low < 2;

EXPLAIN CHANGELOG_MODE
SELECT MAX(n) FROM per_sensor WHERE 3 < n;

EXPLAIN CHANGELOG_MODE
SELECT MAX(n) FROM per_sensor WHERE low > 3;
