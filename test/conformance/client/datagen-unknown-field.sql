-- An option for a column that is not there.
CREATE TABLE t (a INT)
WITH ('connector' = 'datagen', 'number-of-rows' = '3', 'fields.b.min' = '1');
SELECT * FROM t;
