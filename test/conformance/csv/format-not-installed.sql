-- Parquet does not come with Flink.
CREATE TABLE t (a INT) WITH ('connector' = 'filesystem', 'path' = 'data/people.csv', 'format' = 'parquet');
SELECT * FROM t;
