-- The scan shows the options that a hint gave it.
EXPLAIN CHANGELOG_MODE SELECT id FROM notes /*+ OPTIONS('csv.null-literal' = 'x', 'csv.ignore-parse-errors' = 'true', 'csv.allow-comments' = 'true') */ WHERE id > 1;
