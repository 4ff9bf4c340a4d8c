-- Above a temporal join, IN becomes an inner join with the distinct rows of its subquery.
-- compare: final
SELECT o.order_id, rate FROM orders o JOIN versioned_rates FOR SYSTEM_TIME AS OF o.order_time r ON o.currency = r.currency WHERE o.order_id + 1 IN (SELECT order_id FROM shipments WHERE carrier <> 'x') AND amount > 10;
