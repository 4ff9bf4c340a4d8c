-- A function without parentheses names its column.
SELECT CURRENT_DATE, current_timestamp, LOCALTIME, NOW() FROM times WHERE id < 0;
