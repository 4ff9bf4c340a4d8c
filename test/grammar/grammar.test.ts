import { describe, expect, test } from 'vitest';
import { endsStatement, splitStatements } from '../../grammar/index.js';
import { StatementGrammar } from '../../grammar/rules/statements.js';
import { textOf } from '../../grammar/source.js';
import { parseScript } from './support.js';

function statement(text: string) {
  const { statements, diagnostics } = parseScript(text);
  expect(diagnostics).toEqual([]);
  return statements[0];
}

function expression(text: string) {
  return statement(`SELECT ${text}`).query.items[0].expression;
}

/** Operators and calls in prefix form; anything else as written. */
function outline(node) {
  if (node.kind === 'operation') return `(${node.operator} ${node.operands.map(outline).join(' ')})`;
  if (node.kind === 'call') return `${node.name.text}(${node.args.map(outline).join(', ')})`;
  if (node.kind === 'between') return `(BETWEEN ${[node.operand, node.low, node.high].map(outline).join(' ')})`;
  return node.kind === 'literal' || node.kind === 'keyword' ? `<${node.text}>` : textOf(node.range);
}

test("the grammar passes Chevrotain's validation", () => {
  expect(new StatementGrammar({ validate: true }).definitionErrors).toEqual([]);
});

describe('expressions', () => {
  test.each([
    ['a + b * c - d', '(- (+ a (* b c)) d)'],
    ['a + b || c', '(+ a (|| b c))'],
    ['a OR b AND c AND NOT d = e OR f', '(OR a (AND b c (NOT (= d e))) f)'],
    ['a = b IS NOT NULL', '(IS NOT NULL (= a b))'],
    ['a IS NOT DISTINCT FROM b + c', '(IS NOT DISTINCT FROM a (+ b c))'],
    ['a BETWEEN b AND c + d AND e', '(AND (BETWEEN a b (+ c d)) e)'],
    ["a NOT LIKE b || c ESCAPE '!'", '(NOT LIKE a (|| b c) <!>)'],
    ['-a * -1.50 - - -2', '(- (* (- a) <-1.50>) <2>)'],
    ["'it''s'\n' on'", "<it's on>"],
    ["U&'\\0009\\\\'", '<\t\\>'],
    ["U&'!0041' UESCAPE '!'", '<A>'],
    ['TRIM(a)', 'TRIM(<BOTH>, < >, a)'],
    ["trim(LEADING 'x' FROM a)", 'trim(<LEADING>, <x>, a)'],
    ['TRIM(TRAILING FROM a)', 'TRIM(<TRAILING>, < >, a)'],
    ['POSITION(a || b IN c FROM d)', 'POSITION((|| a b), c, d)'],
    ['SUBSTRING(a FROM b FOR c)', 'SUBSTRING(a, b, c)'],
    ['OVERLAY(a PLACING b FROM c)', 'OVERLAY(a, b, c)'],
    ['FLOOR(ts TO hours)', 'FLOOR(ts, <HOUR>)'],
    ['TIMESTAMPDIFF(SQL_TSI_DAY, a, b)', 'TIMESTAMPDIFF(<DAY>, a, b)'],
    ['user || a', '(|| user a)'],
    ['CURRENT_DATE', 'CURRENT_DATE()'],
    ['((SELECT 1) + 1)', '(+ (SELECT 1) <1>)'],
    ['((SELECT 1) UNION (SELECT 2))', '((SELECT 1) UNION (SELECT 2))'],
  ])('%s', (text, expected) => {
    expect(outline(expression(text))).toBe(expected);
  });

  test('an interval takes a sign, plural units and precisions', () => {
    const interval = { text: '-1 2:3:4.5', from: 'DAY', precision: 3, to: 'SECOND', fractionPrecision: 1 };
    expect(expression("INTERVAL -'1 2:3:4.5' DAYS(3) TO SECOND(1)")).toMatchObject(interval);
  });

  test('names may be Kanji, words that are not reserved, or anything in backticks', () => {
    const parts = [{ text: '注文' }, { text: 'key' }, { text: '주문 `1`' }];
    expect(expression('注文.key.`주문 ``1```')).toMatchObject({ kind: 'reference', parts });
  });

  test.each([
    ['DOUBLE PRECISION', { name: 'DOUBLE', parameters: [] }],
    ['DECIMAL(10, 2) NOT NULL', { name: 'DECIMAL', parameters: [10, 2], notNull: true }],
    ['TIMESTAMP(3) WITH LOCAL TIME ZONE', { name: 'TIMESTAMP_LTZ', parameters: [3] }],
    ['TIMESTAMP WITHOUT TIME ZONE', { name: 'TIMESTAMP' }],
    ['CHARACTER VARYING(3)', { name: 'VARCHAR', parameters: [3] }],
  ])('type %s', (text, type) => {
    expect(statement(`CREATE TABLE t (a ${text})`).columns[0].type).toMatchObject(type);
  });
});

describe('statements', () => {
  test.each([
    ['VALUES ROW(1, 2), (3, 4)', { query: { rows: [{ cells: [{}, {}] }, { cells: [{}, {}] }] } }],
    [
      'TABLE a UNION TABLE b INTERSECT TABLE c LIMIT 1',
      { query: { fetch: 1, query: { right: { operator: 'INTERSECT' } } } },
    ],
    ['SELECT 1 FROM t GROUP BY (a, b), c', { query: { groupBy: [{}, {}, {}] } }],
    ['SELECT 1 FROM t WHERE (a, b) NOT IN (TABLE u)', { query: { where: { test: 'NOT IN', operands: [{}, {}] } } }],
    [
      "SELECT /*+ ANY_HINT */ * FROM t /*+ OPTIONS('k' = 'v') */ u",
      { query: { from: { options: [{ key: 'k', value: 'v' }] } } },
    ],
    [
      "SELECT * FROM SESSION(TABLE t PARTITION BY a, b, DESCRIPTOR(ts), GAP => INTERVAL '1' DAY)",
      { query: { from: { args: [{ value: { partitionBy: [{}, {}] } }, {}, { name: { text: 'GAP' } }] } } },
    ],
    ['EXPLAIN PLAN FOR INSERT INTO t (a) (SELECT 1)', { details: [], target: { columns: [{ text: 'a' }] } }],
    ['INSERT OVERWRITE t (SELECT 1)', { overwrite: true, columns: undefined }],
    ['EXECUTE STATEMENT SET BEGIN INSERT INTO t VALUES 1; INSERT INTO u VALUES 2; END;', { inserts: [{}, {}] }],
    ['set a.b-c = d/e;', { kind: 'set', unquoted: true, option: { key: 'a.b-c', value: 'd/e' } }],
    ['RESET a.b;', { kind: 'reset', unquoted: true, key: 'a.b' }],
    ["SHOW TABLES IN d NOT LIKE 'a%'", { what: 'tables', like: { pattern: 'a%', negated: true } }],
    ["TABLE t /*+ OPTIONS('k' = 'v') */", { query: { from: { options: [{ key: 'k' }] } } }],
    ['exit', { command: 'quit' }],
  ])('%s', (text, expected) => {
    expect(statement(text)).toMatchObject(expected);
  });
});

describe('scripts', () => {
  test('semicolons in strings, names, comments and statement sets end nothing', () => {
    const statements = [
      "-- a;\nSELECT ';', `;` /* ; */;",
      'EXECUTE STATEMENT SET BEGIN\nINSERT INTO t SELECT CASE WHEN a THEN 1 END;\nEND;',
      'BEGIN STATEMENT SET;',
      'END',
    ];
    expect(splitStatements({ name: '', text: `${statements.join('\r\n')}\n-- the end` }).map(textOf)).toEqual(
      statements,
    );
  });

  test.each([
    ['SELECT 1;', true],
    ['SELECT 1; -- done', true],
    ['SELECT 1; SELECT', false],
    ["SELECT ';", false],
    ['-- only a comment;', false],
  ])('endsStatement(%s)', (text, ends) => {
    expect(endsStatement(text)).toBe(ends);
  });
});
