-- Four views deep: a deduplication, a temporal join, a window aggregate and a window Top-N.
CREATE VIEW current_rates AS
SELECT currency, rate, since
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY currency ORDER BY since DESC) AS rn FROM rates)
WHERE rn = 1;
CREATE VIEW converted AS
SELECT b.ts, b.bidder, b.price * r.rate AS amount
FROM bids b JOIN current_rates FOR SYSTEM_TIME AS OF b.ts r ON b.currency = r.currency;
CREATE VIEW spending AS
SELECT window_start, window_end, bidder, SUM(amount) AS amount
FROM TABLE(TUMBLE(TABLE converted, DESCRIPTOR(ts), INTERVAL '4' MINUTE))
GROUP BY window_start, window_end, bidder;
CREATE VIEW ranked AS
SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY amount DESC) AS place FROM spending;
SELECT window_end, place, bidder, amount FROM ranked WHERE place <= 2;
