-- SUM and AVG of each numeric kind over updates, rounding residue included.
SELECT site, SUM(cost), AVG(cost), SUM(ratio), AVG(level), SUM(CAST(ratio AS FLOAT)), AVG(CAST(ratio AS FLOAT)),
       SUM(DISTINCT level) FILTER (WHERE channel > 1)
FROM latest GROUP BY site;
