-- The plan of local-sellers.
EXPLAIN CHANGELOG_MODE
SELECT m.name, m.city, l.lot_id
FROM lots l JOIN members m ON l.seller = m.member_id
WHERE l.category = 'toys' AND (m.city = 'Osaka' OR m.city = 'Busan');
