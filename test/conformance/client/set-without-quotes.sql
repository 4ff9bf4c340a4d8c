-- SET works without quotes, and the mode in any letter case.
SELECT 1 AS a;
SET execution.runtime-mode=BaTcH;
SELECT 1 AS a;
