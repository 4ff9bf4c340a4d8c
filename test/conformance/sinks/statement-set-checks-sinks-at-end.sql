-- A column of the wrong type fails at END, not at its INSERT.
SET 'table.dml-sync' = 'true';
CREATE TABLE t (a STRING) WITH ('connector' = 'blackhole');
BEGIN STATEMENT SET;
INSERT INTO t SELECT amount FROM events;
END;
