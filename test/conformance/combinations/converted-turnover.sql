-- A window aggregate over a temporal join.
CREATE VIEW current_rates AS
SELECT currency, rate, since
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY currency ORDER BY since DESC) AS rn FROM rates)
WHERE rn = 1;
CREATE VIEW converted AS
SELECT b.ts, b.price * r.rate AS amount
FROM bids b JOIN current_rates FOR SYSTEM_TIME AS OF b.ts r ON b.currency = r.currency;
SELECT window_start, SUM(amount) AS turnover
FROM TABLE(TUMBLE(TABLE converted, DESCRIPTOR(ts), INTERVAL '3' MINUTE))
GROUP BY window_start, window_end;
