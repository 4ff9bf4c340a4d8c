-- MAX takes no interval.
SELECT MAX(INTERVAL '1' DAY * level) FROM readings;
