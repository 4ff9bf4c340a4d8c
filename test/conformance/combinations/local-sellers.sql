-- A filtered join: the toys on offer from two cities.
-- compare: rows
SELECT m.name, m.city, l.lot_id
FROM lots l JOIN members m ON l.seller = m.member_id
WHERE l.category = 'toys' AND (m.city = 'Osaka' OR m.city = 'Busan');
