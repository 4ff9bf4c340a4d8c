-- A retraction removes the oldest copy of its value.
SELECT channel, FIRST_VALUE(level), LAST_VALUE(level), LISTAGG(site, ''), LISTAGG(DISTINCT site)
FROM latest GROUP BY channel;
