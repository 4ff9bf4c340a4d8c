import { expect, test } from 'vitest';
import { openSession, queryRows } from '../support/run.js';
import { seconds, setupOf } from './events.js';

const steady = (length) => Array.from({ length }, (_, id) => ({ id, k: 'pqr'[id % 3], v: id % 5, t: id * 1000 }));

/** Watches the operator of one kind while the query runs. */
async function observe(sql, kind, length = 300) {
  const { result } = await queryRows(sql, setupOf(steady(length), steady(length)));
  const seen = { mostHeld: 0, notes: 0 };
  let inspect: (limit: number) => { columns: unknown[]; rows: unknown[][]; total: number };
  const observer = {
    started(node, given) {
      if (node.kind === kind) inspect = given;
    },
    read() {
      const { columns, rows, total } = inspect(30);
      if (rows.length !== Math.min(total, 30) || rows.some((row) => row.length !== columns.length))
        throw new Error('A false picture');
      seen.mostHeld = Math.max(seen.mostHeld, total);
    },
    noted(node) {
      if (node.kind === kind) seen.notes++;
    },
    ended() {},
    emitted() {},
    emittedWatermark() {},
  };
  await result.run({ row() {} }, { observer });
  return seen;
}

const tumble = (name) => `TUMBLE(TABLE ${name}, DESCRIPTOR(ts), ${seconds(6)})`;
const counted = (from) => `SELECT k, COUNT(*) FROM ${from} GROUP BY k, window_start, window_end`;
const best = (order) => `SELECT id FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end, k ORDER BY ${order}) AS rn FROM ${tumble('a')}) WHERE rn = 1`;
const session = `SESSION(TABLE a PARTITION BY k, DESCRIPTOR(ts), ${seconds(2)})`;

test.each([
  ['windowAggregate', counted(tumble('a'))],
  ['windowAggregate', counted(`HOP(TABLE a, DESCRIPTOR(ts), ${seconds(2)}, ${seconds(8)})`)],
  ['windowAggregate', counted(`CUMULATE(TABLE a, DESCRIPTOR(ts), ${seconds(2)}, ${seconds(60)})`)],
  ['windowAggregate', counted(session)],
  ['windowTableFunction', `SELECT * FROM ${session}`],
  ['windowRank', best('v')],
  ['windowDeduplicate', best('ts')],
  ['overAggregate', `SELECT SUM(v) OVER (PARTITION BY id ORDER BY ts RANGE ${seconds(4)} PRECEDING) FROM a`],
  ['overAggregate', 'SELECT LAG(v) OVER (PARTITION BY k ORDER BY ts) FROM a'],
  ['intervalJoin', `SELECT a.id FROM a JOIN b ON a.k = b.k AND a.ts BETWEEN b.ts AND b.ts + ${seconds(5)}`],
  [
    'windowJoin',
    `SELECT x.id FROM (SELECT * FROM ${tumble('a')}) x JOIN (SELECT * FROM ${tumble('b')}) y
     ON x.k = y.k AND x.window_start = y.window_start AND x.window_end = y.window_end`,
  ],
])('%s explains each row, and drops state that the watermark has passed (%#)', async (kind, sql) => {
  const { mostHeld, notes } = await observe(sql, kind);
  expect(mostHeld).toBeGreaterThan(0);
  expect(mostHeld).toBeLessThan(25);
  expect(notes).toBeGreaterThanOrEqual(300);
});

test('a temporal join drops a version once the watermark has passed its successor', async () => {
  const sql = `
    CREATE VIEW r AS SELECT k, ts
    FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts DESC) AS rn FROM b) WHERE rn = 1;
    SELECT a.id FROM a JOIN r FOR SYSTEM_TIME AS OF a.ts ON a.k = r.k`;
  const { mostHeld, notes } = await observe(sql, 'temporalJoin');
  expect(mostHeld).toBeLessThan(25);
  expect(notes).toBeGreaterThanOrEqual(600);
});

test.each([
  ['streaming', `SELECT id FROM HOP(TABLE a, DESCRIPTOR(ts), ${seconds(1)}, INTERVAL '1' DAY)`],
  ['batch', 'SELECT x.id FROM (SELECT id FROM a GROUP BY id) x, a y'],
])('a flood of rows from one block of input can be stopped in %s mode', async (mode, text) => {
  const { session } = await openSession(setupOf(steady(300), [], mode));
  const query = session.execute({ source: { name: 'query.sql', text }, start: 0, end: text.length });
  let rows = 0;
  const onProgress = () => {
    if (rows > 0) throw new Error('out of memory');
  };
  await expect(query.run({ row: () => rows++ }, { onProgress })).rejects.toThrow('out of memory');
  expect(rows).toBeLessThan(2000);
});

test.each(['streaming', 'batch'])('a runaway join with no output can be stopped in %s mode', async (mode) => {
  const { session } = await openSession(setupOf(steady(300), steady(300), mode));
  const text = 'SELECT w.id FROM a w, b x, a y, b z WHERE w.v + x.v + y.v + z.v < 0';
  const query = session.execute({ source: { name: 'query.sql', text }, start: 0, end: text.length });
  let checks = 0;
  const onProgress = () => {
    if (++checks > 12) throw new Error('out of time');
  };
  await expect(query.run({ row() {} }, { onProgress })).rejects.toThrow('out of time');
});
