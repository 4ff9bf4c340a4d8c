-- Sessions, processing time and functions that cannot merge keep one WindowAggregate.

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, FIRST_VALUE(amount), COUNT(*) FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL
  '1' MINUTE) GROUP BY window_start, window_end;

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, MAX(name) FROM HOP(TABLE customers, DESCRIPTOR(pt), INTERVAL '1' MINUTE, INTERVAL
  '2' MINUTE) GROUP BY window_start, window_end;

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, customer, currency, COUNT(*) FROM SESSION(TABLE orders PARTITION BY (currency,
  customer), DESCRIPTOR(ts), INTERVAL '1' MINUTE) GROUP BY window_start, window_end, customer, currency;

EXPLAIN CHANGELOG_MODE
SELECT * FROM SESSION(TABLE orders PARTITION BY (currency, customer), DESCRIPTOR(ts), INTERVAL '1' MINUTE);
