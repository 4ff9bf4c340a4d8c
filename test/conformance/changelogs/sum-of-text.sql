-- SUM takes only numbers.
SELECT SUM(site) FROM readings;
