-- The updating form: only rows whose values change are updated, and a retraction leaves as -D.
SELECT student, SUM(score) OVER (ORDER BY score) AS total FROM scores;
SELECT student, MAX(score) OVER (ORDER BY score ROWS UNBOUNDED PRECEDING) AS best FROM scores;
SELECT class, n, SUM(n) OVER (ORDER BY n) AS total FROM (SELECT class, COUNT(*) AS n FROM scores GROUP BY class);
