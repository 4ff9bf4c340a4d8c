-- Each order in won, at the rate that was valid when it was placed. Run it from this folder:
--   flinklet -i ddl.sql -f query.sql
--
-- Order 1 comes before the first JPY rate, so it has none. Remove FOR SYSTEM_TIME AS OF o.order_time and it
-- becomes a regular join, which prices every order again whenever its rate changes.
SELECT o.order_id, o.currency, o.amount, r.rate, o.amount * r.rate AS won
FROM orders AS o
LEFT JOIN versioned_rates FOR SYSTEM_TIME AS OF o.order_time AS r
  ON o.currency = r.currency;
