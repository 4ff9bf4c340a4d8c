-- A MAX above a Top-1 over distinct rows follows the changes of its leader.
-- compare: final
SELECT MAX(qty) AS qty FROM (SELECT shop, MIN(qty) AS qty FROM sold GROUP BY shop);
