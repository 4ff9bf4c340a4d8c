-- Variances over a frame are worked out from sums and counts, in the type of their argument.
-- compare: rows
SELECT id, STDDEV(price) OVER w, VAR_POP(qty) OVER w FROM trades WINDOW w AS (PARTITION BY symbol ORDER BY ts RANGE INTERVAL '1' MINUTE PRECEDING);
