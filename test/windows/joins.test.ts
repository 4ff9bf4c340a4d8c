import { describe, expect, test } from 'vitest';
import { underlinedBy } from '../support/place.js';
import { queryRows } from '../support/run.js';
import { foldsTo, foldsToBatch, latestOf, seconds, setupOf } from './events.js';

const sameKey = (x, y) => x.k !== null && x.k === y.k;

function joined(type, a, b, matches) {
  const pairs = a.flatMap((x) => b.filter((y) => matches(x, y)).map((y) => [x.id, y.id]));
  const left = a.filter((x) => !b.some((y) => matches(x, y))).map((x) => [x.id, null]);
  const right = b.filter((y) => !a.some((x) => matches(x, y))).map((y) => [null, y.id]);
  return [...pairs, ...(/LEFT|FULL/.test(type) ? left : []), ...(/RIGHT|FULL/.test(type) ? right : [])];
}

describe.each(['INNER', 'LEFT', 'RIGHT', 'FULL'])('%s JOIN folds to a nested loop', (type) => {
  test.each(['streaming', 'batch'])('over updating inputs, in %s mode', (mode) =>
    foldsTo(
      `SELECT x.id, y.id FROM last_a x ${type} JOIN last_b y ON x.k = y.k AND x.id <= y.id + 3`,
      (a, b) => joined(type, latestOf(a), latestOf(b), (x, y) => sameKey(x, y) && x.id <= y.id + 3),
      mode,
    ),
  );

  test('within an interval', () =>
    foldsTo(
      `SELECT a.id, b.id FROM a ${type} JOIN b ON a.k = b.k AND a.ts > b.ts - ${seconds(2)} AND a.ts <= b.ts + ${seconds(4)}`,
      (a, b) => joined(type, a, b, (x, y) => sameKey(x, y) && x.t > y.t - 2000 && x.t <= y.t + 4000),
    ));

  test('within a window', () => {
    const windows = (name) => `(SELECT * FROM TUMBLE(TABLE ${name}, DESCRIPTOR(ts), ${seconds(8)}))`;
    return foldsTo(
      `SELECT x.id, y.id FROM ${windows('a')} x ${type} JOIN ${windows('b')} y
       ON x.k = y.k AND x.window_start = y.window_start AND x.window_end = y.window_end`,
      (a, b) => joined(type, a, b, (x, y) => sameKey(x, y) && Math.floor(x.t / 8000) === Math.floor(y.t / 8000)),
    );
  });
});

describe('subqueries over updating inputs', () => {
  const later = (x, rows) => rows.some((y) => sameKey(x, y) && y.id > x.id);
  const notIn = (x, rows) => rows.every((y) => x.k !== null && y.k !== null && x.k !== y.k);
  test.each([
    ['k IN (SELECT k FROM last_b)', (x, rows) => rows.some((y) => sameKey(x, y))],
    [
      'k NOT IN (SELECT k FROM last_b WHERE v < 2)',
      (x, rows) =>
        notIn(
          x,
          rows.filter((y) => y.v !== null && y.v < 2),
        ),
    ],
    ['EXISTS (SELECT 1 FROM last_b y WHERE y.k = x.k AND y.id > x.id)', later],
    ['NOT EXISTS (SELECT 1 FROM last_b y WHERE y.k = x.k AND y.id > x.id)', (x, rows) => !later(x, rows)],
  ])('%s', async (condition, passes) => {
    const sql = `SELECT id FROM last_a x WHERE ${condition}`;
    const oracle = (a, b) => latestOf(a).flatMap((x) => (passes(x, latestOf(b)) ? [[x.id]] : []));
    await foldsTo(sql, oracle);
    await foldsTo(sql, oracle, 'batch');
  });
});

test('a join retracts from a key that has many rows', () =>
  foldsToBatch(`SELECT x.id, y.k FROM (
    SELECT id, 'p' AS k FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY v, id DESC) AS rn FROM a) WHERE rn <= 20
  ) x JOIN last_b y ON x.k = COALESCE(y.k, 'p')`));

test('a window over an outer interval join loses no padded row', () =>
  foldsToBatch(`
    CREATE VIEW pairs AS SELECT a.ts, b.id FROM a LEFT JOIN b ON a.k = b.k AND b.ts BETWEEN a.ts AND a.ts + ${seconds(3)};
    SELECT window_end, COUNT(*), COUNT(id) FROM TUMBLE(TABLE pairs, DESCRIPTOR(ts), ${seconds(2)})
    GROUP BY window_start, window_end`));

describe('a temporal join', () => {
  const query = (type, condition) => `
    CREATE VIEW versions AS SELECT id, k, v, ts
    FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts DESC) AS rn FROM b) WHERE rn = 1;
    SELECT a.id, r.id FROM a ${type} JOIN versions FOR SYSTEM_TIME AS OF a.ts r ON a.k = r.k${condition}`;
  const isValid = (x, y, b) => y === b.findLast((version) => sameKey(x, version) && version.t <= x.t);

  test.each(['INNER', 'LEFT'])('%s meets the latest version at or before each row', (type) =>
    foldsTo(query(type, ''), (a, b) => joined(type, a, b, (x, y) => isValid(x, y, b))),
  );

  const at = (...times) => times.map((second, id) => ({ id, k: 'p', v: 1, t: second * 1000 }));
  const withLateRows = setupOf(at(50, 45, 3), at(0, 40, 44, 60).with(2, { id: 2, k: 'q', v: 1, t: 44_000 }));

  test('gives a late row the current version, and counts it as dropped if its own is superseded', async () => {
    const { table, diagnostics } = await queryRows(query('INNER', ''), withLateRows);
    expect(table.toSorted()).toEqual([
      [0, 1],
      [1, 1],
    ]);
    expect(diagnostics).toMatchObject([{ code: 'late-rows-dropped', related: [{ at: { line: 3 } }] }]);
  });

  test('says that an outer join padded such a row', async () => {
    const { table, diagnostics } = await queryRows(query('LEFT', ''), withLateRows);
    expect(table).toContainEqual([2, null]);
    expect(diagnostics).toMatchObject([{ code: 'late-row-padded', kind: 'hint' }]);
    expect(underlinedBy(diagnostics[0])).toContain('a.k = r.k');
  });

  test('tests a further equality on that version alone, and says that a cluster differs', async () => {
    const sql = query('LEFT', ' AND a.v = r.v');
    await foldsTo(sql, (a, b) => joined('LEFT', a, b, (x, y) => isValid(x, y, b) && x.v !== null && x.v === y.v));
    const { diagnostics } = await queryRows(sql, setupOf([]));
    expect(diagnostics).toMatchObject([{ code: 'temporal-join-on-more-than-key', kind: 'difference' }]);
    expect(underlinedBy(diagnostics[0])).toContain('a.v = r.v');
  });
});
