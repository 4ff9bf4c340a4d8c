-- Above a window aggregate, Flink does not know that a count only grows.
EXPLAIN CHANGELOG_MODE SELECT shop, COUNT(*) n, MAX(amount) FROM (SELECT shop, SUM(amount) amount FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE) GROUP BY window_start, window_end, shop) GROUP BY shop ORDER BY n DESC LIMIT 2;
