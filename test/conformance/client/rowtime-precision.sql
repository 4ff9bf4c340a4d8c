-- A rowtime has three fraction digits, whatever its column declares.
CREATE TABLE coarse (order_id STRING, customer STRING, amount INT, price DOUBLE, ts TIMESTAMP(0), WATERMARK FOR ts AS ts) WITH (
  'connector' = 'filesystem', 'path' = 'data/more_orders.csv', 'format' = 'csv'
);
DESCRIBE coarse;
SELECT * FROM (SELECT order_id, CAST(ts AS STRING) AS text, ts FROM coarse);
