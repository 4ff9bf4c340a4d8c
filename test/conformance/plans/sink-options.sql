-- A sink's column list, and upserts whose key is not the sink's.

EXPLAIN CHANGELOG_MODE
INSERT INTO console SELECT currency, amount FROM (SELECT id, customer, currency, amount, ts FROM (SELECT *,
  ROW_NUMBER() OVER (PARTITION BY id ORDER BY ts DESC) rn FROM orders) WHERE rn = 1);

EXPLAIN CHANGELOG_MODE
INSERT INTO archive (n) SELECT amount FROM orders;
