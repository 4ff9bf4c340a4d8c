-- Of several equal rows, a retraction takes the oldest.
SELECT site, channel, rn
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY site ORDER BY channel) AS rn
      FROM (SELECT site, channel FROM latest))
WHERE rn <= 3;
