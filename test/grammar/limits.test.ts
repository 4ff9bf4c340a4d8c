import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KEYWORDS, MAX_NESTING, MAX_SCRIPT_LENGTH, MAX_TREE_HEIGHT } from '../../grammar/index.js';
import { parseScript } from './support.js';

const nested = (open: string, inside: string, close: string) => (depth: number) =>
  open.repeat(depth) + inside + close.repeat(depth);

describe.each([
  ['parentheses', MAX_NESTING, (n) => `SELECT ${nested('(', '1', ')')(n)}`],
  ['calls', MAX_NESTING, (n) => `SELECT ${nested('ABS(', '1', ')')(n)}`],
  ['NOT', MAX_NESTING, (n) => `SELECT ${'NOT '.repeat(n)}TRUE`],
  ['CASE', MAX_NESTING, (n) => `SELECT ${nested('CASE WHEN TRUE THEN ', '1', ' END')(n)}`],
  ['subqueries', MAX_NESTING, nested('SELECT * FROM (', 'SELECT 1', ')')],
  ['queries in parentheses', MAX_NESTING, nested('(', 'SELECT 1', ')')],
  ['+', MAX_TREE_HEIGHT, (n) => `SELECT 1${' + 1'.repeat(n)}`],
  ['UNION', MAX_TREE_HEIGHT, (n) => `SELECT 1${' UNION ALL SELECT 1'.repeat(n)}`],
  ['JOIN', MAX_TREE_HEIGHT, (n) => `SELECT 1 FROM t${', t'.repeat(n)}`],
])('%s', (_, limit, sql) => {
  test('parses just under the limit', () => {
    expect(parseScript(sql(limit - 5)).diagnostics).toEqual([]);
  });

  test('is refused far past it', () => {
    expect(parseScript(sql(limit * 20)).diagnostics).toMatchObject([{ code: 'past-limit' }]);
  });
});

test('runs of AND and long lists are flat, and so have no limit', () => {
  expect(parseScript(`SELECT a${' AND a'.repeat(2000)}, a IN (1${', 1'.repeat(2000)})`).diagnostics).toEqual([]);
});

test('a script past the size limit is refused whole', () => {
  const { statements, diagnostics } = parseScript('SELECT 1;'.padEnd(MAX_SCRIPT_LENGTH + 1));
  expect([statements, diagnostics]).toMatchObject([[], [{ code: 'past-limit' }]]);
});

test('a mutated script ends in trees or in a diagnostic with a place in it', () => {
  const root = new URL('../conformance/', import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.sql'));
  const scripts = names.sort().map((name) => readFileSync(new URL(name, root), 'utf8'));
  const insertion = fc.constantFrom(
    ...KEYWORDS,
    ...'(),.;*=<>\'"`-+/[]|',
    '',
    '/*',
    '/*+',
    '*/',
    '--',
    '1',
    '\n',
    '가',
    '😀',
    'U&',
  );
  const mutation = fc.tuple(fc.nat(), fc.nat(3), insertion);
  const property = fc.property(fc.nat(), fc.array(mutation, { minLength: 1, maxLength: 3 }), (pick, mutations) => {
    const pieces = scripts[pick % scripts.length].replace(/^--.*/, '').match(/\s*(\w+|\S)/g) ?? [];
    for (const [at, removed, text] of mutations) pieces.splice(at % (pieces.length + 1), removed, ` ${text}`);
    const text = pieces.join('');
    return parseScript(text).diagnostics.every(
      ({ at }) => at.start >= 0 && at.start <= at.end && at.end <= text.length,
    );
  });
  fc.assert(property, { seed: 2, numRuns: Number(process.env.FUZZ_RUNS ?? 800) });
});
