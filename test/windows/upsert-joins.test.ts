import { expect, test } from 'vitest';
import { Random } from '../support/random.js';
import { queryRows } from '../support/run.js';
import { setupOf } from './events.js';

const random = new Random(3);
const events = () =>
  Array.from({ length: 60 }, (_, id) => ({ id, k: random.pick([...'pqrstu']), v: random.between(0, 9), t: id * 1000 }));
const totals = (name) => `(SELECT k, MOD(SUM(v), 7) AS total FROM ${name} GROUP BY k)`;

test.each([
  `SELECT x.k, x.total, y.total FROM ${totals('a')} x JOIN ${totals('b')} y ON x.k = y.k`,
  `SELECT x.k, x.total, y.total FROM ${totals('a')} x JOIN ${totals('b')} y ON x.k = y.k AND x.total <= y.total`,
  `SELECT x.k, x.total, y.total FROM ${totals('a')} x LEFT JOIN ${totals('b')} y ON x.k = y.k AND x.total <= y.total`,
  `SELECT k, total, 0 FROM ${totals('a')} x WHERE EXISTS (SELECT 1 FROM ${totals('b')} y WHERE x.k = y.k AND x.total <= y.total)`,
])('a join under an upsert sink sends no -U, and leaves the right row for each key (%#)', async (query) => {
  const setup = setupOf(events(), events());
  const sql = `CREATE TABLE sink (k STRING PRIMARY KEY NOT ENFORCED, x INT, y INT) WITH ('connector' = 'blackhole');
    INSERT INTO sink ${query}`;
  const { result } = await queryRows(sql, setup);
  const table = new Map();
  const kinds = new Set();
  const ignore = () => {};
  const emitted = (node, kind, row) => {
    if (node !== result.plans[0].root.input) return;
    kinds.add(kind);
    if (kind === '-D') table.delete(row[0]);
    else table.set(row[0], row);
  };
  const observer = { started: ignore, read: ignore, ended: ignore, emittedWatermark: ignore, noted: ignore, emitted };
  await result.run({ observer });
  expect(kinds).not.toContain('-U');
  expect(table.size).toBeGreaterThan(0);
  expect([...table.values()].sort()).toEqual((await queryRows(query, setup)).table.toSorted());
});
