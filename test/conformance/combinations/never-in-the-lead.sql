-- NOT EXISTS and IN, over inputs that retract.
-- compare: final
CREATE VIEW leaders AS
SELECT lot_id, bidder
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY lot_id ORDER BY price DESC) AS rn FROM bids)
WHERE rn = 1;
SELECT name
FROM members m
WHERE NOT EXISTS (SELECT 1 FROM leaders l WHERE l.bidder = m.member_id)
  AND member_id IN (SELECT bidder FROM bids GROUP BY bidder HAVING COUNT(*) > 1);
