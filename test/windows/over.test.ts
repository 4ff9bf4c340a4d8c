import { describe, expect, test } from 'vitest';
import { underlinedBy } from '../support/place.js';
import { queryRows } from '../support/run.js';
import { foldsTo, foldsToBatch, latestOf, seconds, setupOf, summaryOf, valuesOf } from './events.js';

const summarize = (window, from = 'a') =>
  `SELECT id, COUNT(*) OVER w, SUM(v) OVER w, MIN(v) OVER w FROM ${from} WINDOW w AS (PARTITION BY k ${window})`;

/** `covers` takes the row, another of its partition, and how many places ahead that one is. */
function summaries(rows, covers) {
  return rows.map((row) => {
    const partition = rows.filter((other) => other.k === row.k);
    const frame = partition.filter((other, place) => covers(row, other, place - partition.indexOf(row)));
    return [row.id, ...summaryOf(frame)];
  });
}

describe('streaming frames fold to a naive calculation', () => {
  test.each([
    ['ORDER BY ts', (x, y) => y.t <= x.t],
    ['ORDER BY ts ROWS UNBOUNDED PRECEDING', (_, __, ahead) => ahead <= 0],
    ['ORDER BY ts ROWS 2 PRECEDING', (_, __, ahead) => ahead >= -2 && ahead <= 0],
    [`ORDER BY ts RANGE ${seconds(4)} PRECEDING`, (x, y) => y.t >= x.t - 4000 && y.t <= x.t],
    ['ORDER BY v', (x, y) => (y.v ?? -1) <= (x.v ?? -1)],
  ])('%s', (window, covers) => foldsTo(summarize(window), (a) => summaries(a, covers)));

  test('by an ordinary column, over an updating input', () =>
    foldsTo(summarize('ORDER BY id', 'last_a'), (a) => summaries(latestOf(a), (x, y) => y.id <= x.id)));
});

describe('a window ordered by an ordinary column', () => {
  const calls = ['MAX(v)', 'COUNT(v)', 'RANK()', 'DENSE_RANK()'];
  test.each(calls)('%s over ties', (call) => foldsToBatch(`SELECT id, ${call} OVER (ORDER BY k) FROM last_a`));
  test.each([
    ['k', (x, y) => (y.k ?? '') <= (x.k ?? '')],
    ['id ROWS UNBOUNDED PRECEDING', (x, y) => y.id <= x.id],
  ])('DISTINCT by %s', (order, covers) =>
    foldsTo(
      `SELECT id, COUNT(DISTINCT v / 2) OVER w, SUM(DISTINCT id / 9) OVER w FROM last_a WINDOW w AS (ORDER BY ${order})`,
      (a) =>
        latestOf(a).map((row, _, rows) => {
          const frame = rows.filter((other) => covers(row, other));
          const ninths = new Set(frame.map(({ id }) => Math.floor(id / 9)));
          return [row.id, new Set(valuesOf(frame).map((v) => v >> 1)).size, [...ninths].reduce((sum, n) => sum + n)];
        }),
    ),
  );
  test('LAG', () => foldsToBatch('SELECT id, LAG(id, 2) OVER (ORDER BY v) FROM last_a'));

  test('does not go over the peers of a row that changes nothing', async () => {
    const rows = Array.from({ length: 2000 }, (_, id) => ({ id, k: 'pq'[id % 2], v: id % 3, t: 0 }));
    const sql = 'SELECT id, MAX(v) OVER w, COUNT(DISTINCT v) OVER w FROM a WINDOW w AS (ORDER BY k)';
    const { result } = await queryRows(sql, setupOf(rows));
    // One check for each 128 steps of work.
    let checks = 0;
    await result.run({ row() {} }, { onProgress: () => checks++ });
    expect(checks).toBeLessThan(200);
  });
});

test.each([
  ['updating-over-crashes', 'streaming', 'LAG(id) OVER (ORDER BY v)', 'LAG(id)'],
  ['updating-over-crashes', 'streaming', 'COUNT(DISTINCT k) OVER (ORDER BY v)', 'COUNT(DISTINCT k)'],
  ['updating-rank-over-ties', 'streaming', 'RANK() OVER (ORDER BY v)', 'RANK()'],
  ['batch-range-over-timestamp', 'batch', `SUM(v) OVER (ORDER BY ts RANGE ${seconds(4)} PRECEDING)`, seconds(4)],
])('%s: in %s mode, %s', async (code, mode, call, underlined) => {
  const rows = [0, 1].map((id) => ({ id, k: 'p', v: 1, t: id }));
  const { diagnostics } = await queryRows(`SELECT ${call} FROM a`, setupOf(rows, [], mode));
  const found = diagnostics.find((diagnostic) => diagnostic.code === code);
  expect(found?.kind).toBe('difference');
  expect(underlinedBy(found)).toContain(underlined);
});

describe('batch frames agree with a naive calculation', () => {
  const within = (low, high) => (x, y) =>
    x.v === null || y.v === null ? x.v === y.v && low <= 0 && high >= 0 : y.v >= x.v + low && y.v <= x.v + high;
  test.each([
    ['', () => true],
    ['ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 3 FOLLOWING', (_, __, ahead) => ahead >= 1 && ahead <= 3],
    ['ORDER BY id ROWS BETWEEN 4 PRECEDING AND 2 PRECEDING', (_, __, ahead) => ahead >= -4 && ahead <= -2],
    ['ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING', (_, __, ahead) => ahead >= 0],
    ['ORDER BY v RANGE BETWEEN 1 PRECEDING AND 2 FOLLOWING', within(-1, 2)],
    ['ORDER BY v DESC RANGE BETWEEN 3 PRECEDING AND 1 PRECEDING', within(1, 3)],
  ])('OVER (%s)', (window, covers) => foldsTo(summarize(window), (a) => summaries(a, covers), 'batch'));

  test.each([2, 150])('a floating-point sum of %i rows keeps no trace of those that have left', async (length) => {
    const rows = Array.from({ length: 400 }, (_, id) => ({ id, k: 'p', v: 1, t: 0 }));
    const sql = `SELECT SUM(CASE WHEN id = 0 THEN 1e30 ELSE CAST(id AS DOUBLE) END) OVER (ORDER BY id ROWS ${length - 1} PRECEDING) FROM a`;
    const { changelog } = await queryRows(sql, setupOf(rows, [], 'batch'));
    const expected = rows.map(({ id }) => (id < length ? 1e30 : length * id - (length * (length - 1)) / 2));
    expect(changelog.map(([, sum]) => sum)).toEqual(expected);
  });
});

describe('functions of a row’s place', () => {
  test.each(['ts', 'v'])('RANK and DENSE_RANK by %s fold to batch', (order) =>
    foldsToBatch(`SELECT id, RANK() OVER w, DENSE_RANK() OVER w FROM a WINDOW w AS (PARTITION BY k ORDER BY ${order})`),
  );

  const neighbours = (offset) => (a) =>
    a.map((row) => {
      const partition = a.filter((other) => other.k === row.k);
      return [row.id, partition[partition.indexOf(row) + offset]?.id ?? -1];
    });
  test('LAG', () => foldsTo('SELECT id, LAG(id, 2, -1) OVER (PARTITION BY k ORDER BY ts) FROM a', neighbours(-2)));
  test('LEAD', () =>
    foldsTo('SELECT id, LEAD(id, 2, -1) OVER (PARTITION BY k ORDER BY id) FROM a', neighbours(2), 'batch'));

  test('LAG says that a cluster differs only if times are equal', async () => {
    const sql = 'SELECT LAG(id) OVER (ORDER BY ts) FROM a';
    const at = (...times) => setupOf(times.map((t, id) => ({ id, k: 'p', v: 1, t })));
    expect((await queryRows(sql, at(0, 1000))).diagnostics).toEqual([]);
    const { diagnostics } = await queryRows(sql, at(0, 0, 1000, 1000));
    expect(diagnostics).toMatchObject([{ code: 'lag-over-equal-times', kind: 'difference' }]);
    expect(underlinedBy(diagnostics[0])).toContain('LAG(id)');
  });
});
