-- A cut may fall inside an emoji; half-width kana and ambiguous signs count 1.
SET 'table.display.max-column-width' = '8';
SELECT * FROM (VALUES ('😀😀😀😀'), ('a😀😀😀'), ('aa😀😀😀'), ('ｶﾀｶﾅ①★→é')) AS t (s);
