-- The separator of LISTAGG must be a literal.
SELECT LISTAGG(site, sensor) FROM readings;
