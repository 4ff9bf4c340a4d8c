import { describe, expect, test } from 'vitest';
import { marked, parseScript, unmarked } from './support.js';

function diagnosed(example: string) {
  const [diagnostic] = parseScript(unmarked(example)).diagnostics;
  expect(diagnostic && marked(unmarked(example), diagnostic)).toBe(example);
  return diagnostic;
}

describe('a syntax error names the mistake, and marks it', () => {
  test.each([
    ['reserved-word', 'SELECT COUNT(*) AS «count» FROM t', '`count`'],
    ['reserved-word', 'SELECT a, «value» FROM t', '`value`'],
    ['reserved-word', 'SELECT t.«year» FROM t', '`year`'],
    ['reserved-word', 'SELECT * FROM «order»', '`order`'],
    ['reserved-word', 'SELECT * FROM t WHERE «rank» <= 3', '`rank`'],
    ['reserved-word', 'CREATE TABLE t (id INT, «from» STRING)', '`from`'],
    ['reserved-word', 'CREATE TABLE t («timestamp» TIMESTAMP(3))', '`timestamp`'],
    ['reserved-word', 'CREATE TABLE «user» (id INT)', '`user`'],
    ['double-quotes', 'SELECT * FROM t WHERE a = «"paid"»', "'paid'"],
    ['double-equals', 'SELECT * FROM t WHERE a «==» 1', '='],
    ['bang-equal', 'SELECT * FROM t WHERE a «!=» 1', '<>'],
    ['trailing-comma', 'SELECT a, b«,» FROM t', 'Remove'],
    ['trailing-comma', "CREATE TABLE t (a INT«,»\n) WITH ('a' = 'b')", 'Remove'],
    ['trailing-comma', 'SELECT a FROM t GROUP BY a«,»;', 'Remove'],
    ['trailing-comma', 'SELECT ROW_NUMBER() OVER (PARTITION BY a«,» ORDER BY b) FROM t', 'Remove'],
    ['missing-comma', 'CREATE TABLE t (a «INT»\n b INT)', 'comma'],
    ['missing-comma', "CREATE TABLE t (a INT) WITH ('a' = «'b'»\n 'c' = 'd')", 'comma'],
    ['missing-comma', 'SELECT «*» ROW_NUMBER() OVER (ORDER BY a) FROM t', 'comma'],
    ['full-width-character', 'SELECT a«，»b FROM t', '","'],
    ['full-width-character', 'SELECT a«　»FROM t', 'space'],
    ['full-width-character', 'SELECT COUNT«（»*) FROM t', '"("'],
    ['full-width-character', 'SELECT 1«；»', '";"'],
    ['invisible-character', 'SELECT«\u00a0»1', 'Delete'],
    ['curly-quotes', 'SELECT «‘»paid’', "'"],
    ['unexpected-character', 'SELECT 1 «≤» 2', '<='],
    ['unexpected-character', 'SELECT 1 «→» 2', 'Remove'],
    ['unquoted-name', 'SELECT a AS «주문_id2» FROM t', '`주문_id2`'],
    ['unquoted-name', 'SELECT «id번호» FROM t', '`id번호`'],
    [
      'unquoted-interval',
      'CREATE TABLE t (ts TIMESTAMP(3), WATERMARK FOR ts AS ts - «5 SECONDS»)',
      "INTERVAL '5' SECONDS",
    ],
    ['unquoted-interval', "SELECT ts + «INTERVAL '5 minutes'» FROM t", "INTERVAL '5' MINUTES"],
    ['unquoted-option', "CREATE TABLE t (a INT) WITH ('number-of-rows' = «5»)", 'Quote'],
    ['unquoted-option', "CREATE TABLE t (a INT) WITH («connector» = 'print')", 'Quote'],
    ['unquoted-option', '-- a comment\nSET «a».b=c;', 'Quote'],
    ['unclosed-quote', "SELECT «'»paid FROM t;", "'"],
    ['unclosed-quote', "SELECT * FROM t WHERE a = «'»x\n AND b = 'y';", "'"],
    ['unclosed-quote', 'SELECT «`»a FROM t;', '`'],
    ['unclosed-comment', 'SELECT 1 «/* one;»', '*/'],
    ['unclosed-parenthesis', 'SELECT * FROM «(»SELECT a FROM t WHERE a = (1);', ')'],
    ['unclosed-parenthesis', 'SELECT SUM«(»a FROM t', ')'],
    ['misspelt-keyword', '«SELCT» * FROM t', 'SELECT'],
    ['misspelt-keyword', 'SELECT a «FORM» t', 'FROM'],
    ['misspelt-keyword', 'SELECT * FROM t «WHER» a = 1', 'WHERE'],
    ['misspelt-keyword', 'SELECT ROW_NUMBER() OVER («PARTION» BY a ORDER BY b) FROM t', 'PARTITION'],
    ['misspelt-keyword', 'CREATE «TABEL» t (a INT)', 'TABLE'],
    ['misspelt-keyword', 'EXPLAIN «CHANGLOG_MODE» SELECT 1', 'CHANGELOG_MODE'],
    ['missing-semicolon', "SET 'a' = «'b'»\nSELECT 1;", 'semicolon'],
    ['missing-semicolon', 'SELECT * FROM «t»\n\nSELECT * FROM u;', 'semicolon'],
    ['missing-semicolon', 'CREATE TABLE t (a INT«)»\nCREATE TABLE u (a INT);', 'semicolon'],
    ['missing-parentheses', 'SELECT «ROW_NUMBER» OVER (ORDER BY a) FROM t', 'ROW_NUMBER()'],
    ['clause-out-of-order', 'SELECT a FROM t GROUP BY a «WHERE» a = 1', 'WHERE, GROUP BY'],
    ['clause-out-of-order', 'SELECT RANK() OVER (ORDER BY a «PARTITION» BY b) FROM t', 'PARTITION BY, ORDER BY'],
    ['script-not-utf8', '«\ufffd»\ufffdS\0E\0L\0', 'UTF-8'],
    ['string-as-alias', "SELECT a AS «'total'» FROM t", '`total`'],
    ['adjacent-strings', "SELECT 'it' «'s'»", '||'],
    ['bad-unicode-escape', "SELECT «U&'\\09'»", '0009'],
    ['limit-with-comma', 'SELECT * FROM t LIMIT 1«,» 2', 'OFFSET'],
    ['offset-before-limit', 'SELECT * FROM t OFFSET 1 «LIMIT» 2', 'OFFSET'],
    ['repeated-explain-detail', 'EXPLAIN CHANGELOG_MODE, «CHANGELOG_MODE» SELECT 1', 'Remove'],
    ['edits-rows', '«UPDATE» t SET a = 1', 'INSERT INTO'],
    ['edits-rows', '«delete from» t', 'INSERT INTO'],
    ['foreign-function', 'SELECT «DAY»(ts) FROM t', 'DAYOFMONTH'],
    ['foreign-function', 'SELECT «GROUP_CONCAT»(a) FROM t', 'LISTAGG'],
    ['foreign-function', 'SELECT «datediff»(day, a, b) FROM t', 'TIMESTAMPDIFF'],
    ['foreign-function', 'SELECT «DATE_TRUNC»(ts, HOUR) FROM t', 'FLOOR'],
    ['foreign-function', 'SELECT «CONVERT»(a USING utf8) FROM t', 'CAST'],
    ['minus-operator', 'SELECT * FROM t «MINUS» SELECT * FROM u', 'EXCEPT'],
  ])('%s: %s', (code, example, fix) => {
    expect(diagnosed(example)).toMatchObject({ code, kind: 'rejected', fix: expect.stringContaining(fix) });
  });

  test.each([
    ["SELECT TIMESTAMPDIFF(«'SECOND'», a, b) FROM t", 'without quotes'],
    ["SELECT INTERVAL '5' «MILLISECOND»", '0.5'],
    ['SELECT a«::»INT FROM t', 'CAST'],
    ["SELECT ts «AT TIME ZONE» 'UTC' FROM t", 'CONVERT_TZ'],
    ["SELECT * FROM t WHERE a «NOT ILIKE» 'x'", 'LOWER'],
    ["SELECT * FROM t WHERE a «RLIKE» 'x'", 'REGEXP'],
    ["SELECT * FROM t WHERE a «REGEXP» 'x'", 'REGEXP('],
    ['SELECT * FROM t WHERE a «&&» b', 'AND'],
    ['SELECT * FROM t WHERE a «<=>» b', 'DISTINCT FROM'],
    ['SELECT a «DIV» 2 FROM t', '/'],
    ['SELECT a «^» 2 FROM t', 'POWER'],
    ['SELECT * FROM t WHERE a «NOT NULL»', 'IS NOT NULL'],
    ['SELECT * FROM t, u WHERE t.a = u.a«(+)»', 'LEFT JOIN'],
    ['SELECT * FROM t «OUTER JOIN» u ON a = b', 'FULL JOIN'],
    ['SELECT * FROM t JOIN u AS v «FOR SYSTEM_TIME» AS OF ts ON a = b', 'alias last'],
    ['SELECT «TOP» 3 * FROM t', 'LIMIT'],
    ['SELECT «DISTINCT ON» (a) * FROM t', 'ROW_NUMBER'],
    ['SELECT * «EXCEPT» (rn) FROM t', 'List'],
    ['SELECT COUNT(«t.*») FROM t', 'COUNT(*)'],
    ["SELECT «LISTAGG»(a, ',') WITHIN GROUP (ORDER BY b) FROM t", 'Remove'],
    ['SELECT RANK() OVER («GROUP BY» a) FROM t', 'PARTITION BY'],
    ['SELECT RANK() «(»PARTITION BY a) FROM t', 'OVER'],
    ["SELECT * FROM TUMBLE(TABLE t, DESCRIPTOR(«t.ts»), INTERVAL '1' DAY)", 'dot'],
    ['SELECT a FROM t ORDER BY a «UNION» SELECT a FROM u', 'parentheses'],
    ["SELECT * FROM «'orders.csv'»", 'CREATE TABLE'],
    ['SELECT «[»a] FROM t', 'backticks'],
    ['CREATE TABLE «my-orders» (a INT)', 'backticks'],
    ['SELECT * FROM t WHERE rn «=<» 3', '<='],
    ['SELECT * FROM t WHERE a = 1«,» b = 2', 'AND'],
    ['WITH a AS (SELECT 1) «WITH» b AS (SELECT 2) SELECT 3', 'comma'],
    ['SELECT DISTINCT a, «DISTINCT» b FROM t', 'once'],
    ['«Flink SQL>» SELECT 1', 'Remove'],
    ['SELECT * FROM t «#» all', '--'],
    ['CREATE «TEMP» TABLE t (a INT)', 'TEMPORARY'],
    ['INSERT INTO «TABLE» t VALUES (1)', 'Remove'],
    ['WITH u AS (SELECT 1) «INSERT» INTO t SELECT * FROM u', 'INSERT INTO t WITH'],
    ['EXPLAIN «CHANGELOG MODE» SELECT 1', 'CHANGELOG_MODE'],
    ['EXPLAIN («CHANGELOG_MODE») SELECT 1', 'CHANGELOG_MODE'],
    ['CREATE TABLE t (a INT «UNIQUE»)', 'PRIMARY KEY'],
    ['CREATE TABLE t (a INT «DEFAULT» 0)', 'Remove'],
    ['CREATE TABLE t (a INT, «FOREIGN KEY» (a) REFERENCES u (a))', 'Remove'],
    ['CREATE TABLE t (a «INT(»11))', 'Remove'],
    ['CREATE TABLE t (a «DATETIME»)', 'TIMESTAMP(3)'],
    ['CREATE TABLE t (a TIMESTAMP «WITH TIME ZONE»)', 'TIMESTAMP_LTZ'],
    ['SELECT a «MEMBER OF» b FROM t', 'IN'],
    ['SELECT * FROM t WHERE a = «?»', 'value'],
  ])('the ways of other databases get the way of Flink: %s', (example, fix) => {
    expect(diagnosed(example)).toMatchObject({ code: 'foreign-syntax', fix: expect.stringContaining(fix) });
  });

  test.each([
    ['SELECT a FROM t WHERE«;»', 'Expected an expression here, but the statement ends.'],
    ['SELECT «FROM» t', 'Expected an expression here, but found "FROM".'],
    ['SELECT a FROM t«)»', 'This ")" closes nothing.'],
    ['CREATE TABLE t (a«)»', 'Expected a type such as STRING, INT or TIMESTAMP(3) here, but found ")".'],
    ['SELECT 1 «WHERE» TRUE', 'Expected FROM here, but found "WHERE".'],
  ])('otherwise it says what was expected: %s', (example, message) => {
    expect(diagnosed(example)).toMatchObject({ code: 'unexpected-token', message });
  });

  test.each([
    [
      'SELECT 1;\nSELECT a\nFROM t WHERE a == 1',
      'org.apache.flink.sql.parser.impl.ParseException: Encountered "==" at line 2, column 16.',
    ],
    [
      'SELECT 1 AS 가',
      'org.apache.flink.sql.parser.impl.TokenMgrError: Lexical error at line 1, column 13.  Encountered: "\\uac00" (44032), after : ""',
    ],
    ['SELEC 1', 'org.apache.calcite.runtime.CalciteException: Non-query expression encountered in illegal context'],
  ])("it carries Flink's reason: %s", (text, flink) => {
    expect(parseScript(text).diagnostics).toMatchObject([{ flink }]);
  });
});

test.each([
  ['SELECT * FROM t «MATCH_RECOGNIZE» (PATTERN (A) DEFINE A AS TRUE)', 'MATCH_RECOGNIZE'],
  ['SELECT «ARRAY»[1, 2]', 'ARRAY'],
  ["SELECT MAP«[»'a', 1]", 'MAP'],
  ['SELECT «ROW(1, 2)»', 'ROW'],
  ['SELECT * FROM t WHERE «(a, b)» = (1, 2)', 'ROW'],
  ['SELECT a«[»1] FROM t', '[ ]'],
  ['CREATE TABLE t (a «ARRAY»<INT>)', 'ARRAY'],
  ['CREATE TABLE t (a INT «ARRAY»)', 'ARRAY'],
  ['CREATE TABLE t (a MAP«<»STRING, INT>)', 'MAP'],
  ['CREATE TABLE t (a «ROW»<b INT>)', 'ROW'],
  ['CREATE TABLE t (a «ROW»(b INT))', 'ROW'],
  ['CREATE TABLE t (a «MULTISET»<INT>)', 'MULTISET'],
  ["CREATE TABLE t (a TIMESTAMP_LTZ(3) «METADATA» FROM 'timestamp')", 'METADATA'],
  ['CREATE TABLE t (a INT) «PARTITIONED» BY (a)', 'PARTITIONED BY'],
  ['SELECT * FROM t CROSS JOIN «UNNEST»(a) AS u (b)', 'UNNEST'],
  ['SELECT * FROM t, «LATERAL» TABLE(f(a))', 'LATERAL'],
  ['SELECT a FROM t GROUP BY «GROUPING» SETS ((a), ())', 'GROUPING SETS'],
  ['SELECT a FROM t GROUP BY «ROLLUP» (a)', 'ROLLUP'],
  ['SELECT a FROM t GROUP BY «CUBE» (a)', 'CUBE'],
  ["SELECT «JSON_OBJECT»(KEY 'a' VALUE 1)", 'JSON_OBJECT'],
  ['SELECT a IS «JSON» FROM t', 'IS JSON'],
  ['SELECT * FROM t WHERE a > «ALL» (SELECT b FROM u)', 'ALL'],
  ["«CREATE TEMPORARY FUNCTION» f AS 'F'", 'CREATE TEMPORARY FUNCTION'],
  ["«CREATE CATALOG» c WITH ('type' = 'hive')", 'CREATE CATALOG'],
  ['«create database» d', 'CREATE DATABASE'],
  ['«ALTER TABLE» t RENAME TO u', 'ALTER TABLE'],
  ['SELECT «ARRAY_AGG»(a ORDER BY b) FROM t', 'ARRAY_AGG'],
  ["«ADD JAR» 'f.jar'", 'ADD JAR'],
  ['«SHOW FUNCTIONS»', 'SHOW FUNCTIONS'],
  ['EXPLAIN SELECT /*+ «BROADCAST»(t) */ * FROM t', 'query hint'],
])('valid Flink SQL that flinklet lacks is refused by name: %s', (example, name) => {
  const diagnostic = diagnosed(example);
  expect(diagnostic).toMatchObject({ code: 'not-supported', message: expect.stringContaining(name) });
  expect(diagnostic.flink).toBeUndefined();
});

test.each([
  ['comment-after-semicolon', 'SELECT 1; «-- one»\nSELECT 2;', 2],
  ['comment-after-semicolon', 'SELECT 1; «/* one */»', 1],
  ['comment-after-open-statement', 'SELECT 1\n«-- one»\n', 1],
  ['block-comment-ends-script', 'SELECT 1;\n-- one\n«/* two */»\n', 1],
  ['two-statements-on-a-line', 'SELECT 1; «S»ELECT 2;', 2],
  ['script-starts-with-bom', '«\ufeff»SELECT 1;\r\nSELECT 2;\r\n', 2],
  ['damaged-string', "-- \ufffd\nSELECT «'\ufffd\ufffd'»", 1],
])('it runs, with a warning: %s', (code, example, count) => {
  expect(diagnosed(example).code).toBe(code);
  expect(parseScript(unmarked(example)).statements).toHaveLength(count);
});
