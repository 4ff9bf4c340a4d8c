-- Kafka's connector does not come with Flink.
CREATE TABLE t (a INT) WITH ('connector' = 'kafka', 'topic' = 'orders');
SELECT * FROM t;
