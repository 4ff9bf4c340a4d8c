-- Variances are worked out from sums, in the type of the argument.
SELECT site, STDDEV(level), VAR_POP(cost), STDDEV_POP(ratio), VARIANCE(channel), STDDEV_SAMP(cost)
FROM latest GROUP BY site;
