import { describe, expect, test } from 'vitest';
import { underlinedBy } from '../support/place.js';
import { failureOf, queryRows } from '../support/run.js';

const setup = {
  ddl: `CREATE TABLE t (n INT, big BIGINT, f FLOAT, d DOUBLE, m DECIMAL(10, 2), s STRING, ok BOOLEAN, ts TIMESTAMP(3))
    WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');`,
  files: { 't.csv': '1,2,0.5,0.1,19.99,abc,true,1969-12-31 22:00:00\n' },
};

describe('an expression that runs but needs a word', () => {
  // The last column is what is underlined, where that is less than the whole expression.
  test.each([
    ['float-plus-double', 'f + d', 0.6],
    ['extreme-of-null-decimals', 'GREATEST(m, CAST(NULLIF(n, 1) AS DECIMAL(3, 2)))', null],
    ['interval-unit-misread', "DATE '1970-01-01' + INTERVAL '2' WEEK", 14, "INTERVAL '2' WEEK"],
    ['boolean-equals-text', "ok = 'true'", true],
    ['time-equals-texts', "ts = '1969-12-31 22:0:0' OR ts = '1969-2-1'", true, "ts = '1969-2-1'"],
    ['digits-not-literal', 'ROUND(m, n)', 2000],
    ['unreadable-date', "TO_DATE(s, 'yyyyMMdd')", null],
    ['months-counted-backwards', "TIMESTAMPDIFF(MONTH, TIMESTAMP '1969-12-31 23:00:00', ts)", 0, 'ts'],
    ['like-empty-pattern', "s LIKE ''", false],
    ['bigint-argument', 'LEFT(s, big)', 'ab', 'big'],
    ['time-before-epoch', 'HOUR(ts)', 22],
    ['time-before-epoch', 'CAST(ts AS DATE)', -1],
    ['date-pattern-slip', "DATE_FORMAT(ts, 'YYYY')", '1970', "'YYYY'"],
    ['date-pattern-slip', "DATE_FORMAT(ts, 'yyyy-mm-dd')", '1969-00-31', "'yyyy-mm-dd'"],
    ['invalid-regex', "REGEXP(s, '(')", false],
    ['zone-taken-as-utc', "CONVERT_TZ(CAST(ts AS STRING), 'UTC', 'KST')", '1969-12-31 22:00:00'],
  ])('%s: %s', async (code, expression, value, underlined = expression) => {
    const { table, diagnostics } = await queryRows(`SELECT ${expression} FROM t;`, setup);
    expect(table).toEqual([[value]]);
    expect(diagnostics.map((found) => [found.code, underlinedBy(found)])).toEqual([[code, underlined]]);
  });
});

describe('an expression that fails', () => {
  test.each([
    ['unknown-function', 'UPPPER(s)', 'Did you mean UPPER?'],
    ['unknown-function', 'COUMT(n)', 'Did you mean COUNT?'],
    ['unknown-function', 'length(s)', 'CHAR_LENGTH'],
    ['not-supported', "JSON_QUOTE('a')", 'cluster'],
    ['not-supported', "REGEXP(s, 'a*+')", 'without it'],
    ['past-limit', 'REPEAT(s, 2000000000)', undefined],
    ['unknown-type', 'CAST(s AS TEXT)', 'STRING', 'TEXT'],
    ['wrong-argument-count', 'LPAD(s, 3)', 'LPAD(text, length, pad)'],
    ['wrong-argument-types', 'ts + 5', 'INTERVAL'],
    ['wrong-argument-types', 'ts - ts', 'TIMESTAMPDIFF'],
    ['wrong-argument-types', 's + s', '||'],
    ['wrong-argument-types', 'CONCAT(s, n)', 'CAST(x AS STRING)'],
    ['untyped-null-argument', 'UPPER(NULL)', 'CAST(NULL AS', 'NULL'],
    ['text-equals-number', 's = 1', 'Quote'],
    ['interval-too-long', "INTERVAL '120' SECOND", 'SECOND(3)'],
    ['division-by-zero', '1 + n / (n - 1)', 'NULLIF', 'n / (n - 1)'],
    ['literal-division-by-zero', 'n + 1 / 0', undefined, '1 / 0'],
    ['unknown-type', 'CAST(n AS NUMBER(5))', 'DECIMAL', 'NUMBER(5)'],
    ['bad-decimal-size', 'CAST(n AS DECIMAL(2, 5))', 'larger', 'DECIMAL(2, 5)'],
    ['bad-time-literal', "DATE '2026/03/01'", 'yyyy-MM-dd'],
    ['bad-interval-literal', "INTERVAL '1 day' DAY", "INTERVAL '"],
    ['timestamp-to-number', 'CAST(ts AS BIGINT)', 'UNIX_TIMESTAMP'],
    ['number-to-timestamp', 'CAST(big AS TIMESTAMP(3))', 'TO_TIMESTAMP_LTZ'],
    ['cannot-cast', 'CAST(n AS DATE)', 'STRING'],
    ['case-mixes-types', "CASE WHEN ok THEN INTERVAL '1' DAY ELSE ok END", 'CAST'],
    ['wrong-argument-count', "DECODE(n, 1, 'a', 'b')", 'CASE'],
    ['cast-failed', '1 + CAST(s AS INT)', 'TRY_CAST', 'CAST(s AS INT)'],
    ['bad-argument-value', "DATE_FORMAT(ts, 'ddTHH')", "''T''"],
  ])('%s: %s', async (code, expression, fix, underlined = expression) => {
    const failure = await failureOf(`SELECT ${expression} FROM t;`, setup);
    expect([failure.code, underlinedBy(failure)]).toEqual([code, underlined]);
    if (fix) expect(failure.fix).toContain(fix);
  });

  test('a cast in a branch that no row takes fails nothing', async () => {
    const { table } = await queryRows("SELECT CASE WHEN n > 1 THEN CAST('x' AS INT) ELSE n END FROM t;", setup);
    expect(table).toEqual([[1]]);
  });
});
