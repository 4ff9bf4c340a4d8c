-- A MAX above a Top-1 over distinct rows follows the changes of its leader.
-- compare: final
SELECT MAX(qty) AS qty
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY shop ORDER BY qty) AS rn FROM (SELECT DISTINCT shop, qty FROM sold))
WHERE rn = 1;
