-- Text that is compared with a time stays a cast in the syntax tree, but not in a select list.
EXPLAIN SELECT id, ts > '2026-03-01 09:00:00' FROM times WHERE d BETWEEN '2026-03-01' AND '2026-04-01' AND '12:00:00' < t;
