-- There is no UNIQUE.
CREATE TABLE t (id INT UNIQUE) WITH ('connector' = 'blackhole');
