-- EXECUTE STATEMENT SET is one statement with one report.
SET 'table.dml-sync' = 'true';
CREATE TABLE a (amount INT)
WITH ('connector' = 'filesystem', 'path' = 'scratch/execute-statement-set/a', 'format' = 'csv');
CREATE TABLE b (order_id STRING)
WITH ('connector' = 'filesystem', 'path' = 'scratch/execute-statement-set/b', 'format' = 'json');
EXECUTE STATEMENT SET BEGIN
INSERT INTO a SELECT amount FROM events WHERE status = 'paid';
INSERT INTO b SELECT order_id FROM events WHERE status = 'shipped';
END;
SELECT * FROM a;
SELECT * FROM b;
BEGIN STATEMENT SET;
END;
