import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { failureOf, queryRows } from '../support/run.js';
import { type Pair, pairs } from './tables.js';

type Cell = number | boolean | null;

const equal = (x: Cell, y: Cell) => (x === null || y === null ? null : x === y);
const isIn = (x: Cell, list: Cell[]) =>
  list.some((y) => equal(x, y)) ? true : list.some((y) => equal(x, y) === null) ? null : false;
const sameA = (row: Pair, right: Pair[]) => right.filter(([a]) => equal(a, row[0]));
const bs = (rows: Pair[]) => rows.map(([, b]) => b);
const known = (cells: Cell[]) => cells.filter((cell) => cell !== null) as number[];
const max = (cells: Cell[]) => (known(cells).length ? Math.max(...known(cells)) : null);
const has = (rows: Pair[], row: Pair) => rows.some(([a, b]) => a === row[0] && b === row[1]);
const sorted = (rows: readonly (readonly unknown[])[]) => rows.map((row) => JSON.stringify(row)).sort();

const CONDITIONS: Record<string, (row: Pair, right: Pair[]) => Cell> = {
  'b IN (SELECT b FROM r)': ([, b], right) => isIn(b, bs(right)),
  'b NOT IN (SELECT b FROM r)': ([, b], right) => isIn(b, bs(right)) === false,
  'b + 1 NOT IN (SELECT b FROM r WHERE r.a = l.a)': (row, right) =>
    isIn(row[1] === null ? null : row[1] + 1, bs(sameA(row, right))) === false,
  '(a, b) IN (SELECT a, b FROM r)': (row, right) => isIn(row[1], bs(sameA(row, right))),
  'EXISTS (SELECT 1 FROM r WHERE r.a = l.a AND r.b > l.b)': (row, right) =>
    row[1] !== null && known(bs(sameA(row, right))).some((b) => b > (row[1] ?? 0)),
  'NOT EXISTS (SELECT * FROM r WHERE b = 1)': (_, right) => !bs(right).includes(1),
  'EXISTS (SELECT b FROM r WHERE r.a = l.a GROUP BY b HAVING COUNT(*) > 1)': (row, right) =>
    new Set(bs(sameA(row, right))).size < sameA(row, right).length,
  'a = 0 OR NOT EXISTS (SELECT 1 FROM r WHERE r.a = l.a)': (row, right) => row[0] === 0 || !sameA(row, right).length,
  'b = (SELECT MAX(b) FROM r WHERE r.a = l.a)': (row, right) => equal(row[1], max(bs(sameA(row, right)))),
  '(SELECT COUNT(*) FROM r WHERE r.a = l.a) = 0': (row, right) => sameA(row, right).length === 0,
  'b IN (SELECT b FROM r WHERE a IN (SELECT a FROM r WHERE b = 0) AND r.a = l.a)': (row, right) =>
    bs(sameA(row, right)).includes(0) && isIn(row[1], bs(sameA(row, right))),
};

const VALUES: Record<string, (row: Pair, right: Pair[]) => Cell> = {
  'b IN (SELECT b FROM r)': ([, b], right) => isIn(b, bs(right)),
  'EXISTS (SELECT 1 FROM r)': (_, right) => right.length > 0,
  '(SELECT MAX(b) FROM r)': (_, right) => max(bs(right)),
  '(SELECT COUNT(b) + 1 FROM r WHERE l.a = r.a)': (row, right) => known(bs(sameA(row, right))).length + 1,
  '(SELECT DISTINCT a FROM r WHERE r.a = l.a)': (row, right) => sameA(row, right)[0]?.[0] ?? null,
};

const cell = fc.option(fc.integer({ min: 0, max: 2 }), { freq: 4 });
const table = fc.array(fc.tuple(cell, cell), { maxLength: 6 });

async function agrees(sql: string, expected: (left: Pair[], right: Pair[]) => (readonly Cell[])[]) {
  const property = fc.asyncProperty(table, table, fc.constantFrom('streaming', 'batch'), async (left, right, mode) => {
    const run = await queryRows(sql, pairs(left, right, mode));
    expect(sorted(run.table)).toEqual(sorted(expected(left, right)));
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
}

describe('a subquery gives what a naive calculation gives', () => {
  test.each(Object.entries(CONDITIONS))('WHERE %s', (condition, holds) =>
    agrees(`SELECT * FROM l WHERE ${condition}`, (left, right) => left.filter((row) => holds(row, right))),
  );

  test.each(Object.entries(VALUES))('SELECT %s', (value, compute) =>
    agrees(`SELECT a, ${value} FROM l`, (left, right) => left.map((row) => [row[0], compute(row, right)])),
  );

  test('over a join', () =>
    agrees(
      'SELECT * FROM l WHERE EXISTS (SELECT 1 FROM r JOIN r AS m ON r.b = m.b WHERE r.a = l.a AND m.a = l.b)',
      (left, right) =>
        left.filter((row) =>
          sameA(row, right).some(([, b]) => right.some((m) => equal(m[1], b) && equal(m[0], row[1]))),
        ),
    ));

  test('in HAVING', () =>
    agrees('SELECT b FROM l GROUP BY b HAVING EXISTS (SELECT 1 FROM r WHERE r.a = l.b)', (left, right) =>
      [...new Set(bs(left))].filter((b) => right.some(([a]) => equal(a, b))).map((b) => [b]),
    ));

  test.each(['INTERSECT', 'EXCEPT'])('%s', (operator) =>
    agrees(`SELECT * FROM l ${operator} SELECT * FROM r`, (left, right) =>
      left.filter((row, at) => !has(left.slice(0, at), row) && has(right, row) === (operator === 'INTERSECT')),
    ),
  );
});

test.each([
  'SELECT (SELECT MAX(b) FROM r WHERE r.a > l.a) FROM l',
  'SELECT * FROM l WHERE b IN (SELECT b FROM r WHERE r.a = l.a LIMIT 1)',
  'SELECT * FROM l WHERE b IN (SELECT r.b + l.a FROM r)',
  'SELECT b IN (SELECT b FROM r WHERE r.a = l.a) FROM l',
  'SELECT * FROM l INTERSECT ALL SELECT * FROM r',
])('is refused by name: %s', async (sql) => {
  expect((await failureOf(sql, pairs([], [], 'batch'))).code).toBe('not-supported');
});
