-- UpdateFast takes the -D of a group that is emptied and made again for an update.
EXPLAIN CHANGELOG_MODE SELECT COUNT(*) AS n, COUNT(mean) AS known FROM (SELECT AVG(delta) AS mean FROM stock) ORDER BY known DESC LIMIT 2;
