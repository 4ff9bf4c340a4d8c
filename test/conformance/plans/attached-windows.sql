-- Aggregates and joins over windows that the rows already carry.

EXPLAIN CHANGELOG_MODE
SELECT window_start, window_end, MAX(n) FROM (SELECT window_start, window_end, customer, COUNT(*) n FROM HOP(TABLE
  orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE, INTERVAL '2' MINUTE) GROUP BY window_start, window_end, customer)
  GROUP BY window_start, window_end;

EXPLAIN CHANGELOG_MODE
SELECT a.id, b.amount FROM (SELECT * FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE)) a LEFT JOIN
  (SELECT * FROM TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE)) b ON a.window_start = b.window_start AND
  a.window_end = b.window_end AND a.customer = b.customer AND a.amount < b.amount;
