-- Another database's type is a syntax error when it has a size.
CREATE TABLE t (id NUMBER(10, 2)) WITH ('connector' = 'blackhole');
