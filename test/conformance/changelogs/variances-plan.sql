-- A variance is planned as sums and a count, shared with the query's own calls.
EXPLAIN SELECT site, STDDEV_POP(level) a, VAR_SAMP(cost) b, COUNT(level) n FROM readings GROUP BY site;
