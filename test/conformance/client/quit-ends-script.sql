-- QUIT ends the script, and that is no failure.
SELECT 1 AS a;
QUIT;
SELECT nothing;
