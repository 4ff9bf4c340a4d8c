import { describe, expect, test } from 'vitest';
import { positionOf, textOf } from '../../grammar/source.js';
import { failureOf, queryRows } from '../support/run.js';

const table = (name, watermark = ', WATERMARK FOR ts AS ts') => `
  CREATE TABLE ${name} (k STRING, ts TIMESTAMP(3)${watermark})
  WITH ('connector' = 'filesystem', 'path' = '${name}.csv', 'format' = 'csv', 'csv.null-literal' = '');`;
const csv = (...rows) => rows.map(([key, second]) => `${key},2026-03-01 09:00:0${second}\n`).join('');
const keep = (direction) =>
  `SELECT k FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts ${direction}) AS rn FROM a) WHERE rn = 1`;
const ENDLESS = `CREATE TABLE endless (n INT) WITH ('connector' = 'datagen');`;

describe('several sources', () => {
  const files = { 'a.csv': csv(['a1', 1], ['a3', 3], ['a4', 4]), 'b.csv': csv(['b2', 2], ['b3', 3]) };
  const keysWith = async (ddl) =>
    (await queryRows('SELECT k FROM a UNION ALL SELECT k FROM b', { ddl, files })).changelog.map(([, key]) => key);

  test('merge by event time, the left winning a tie', async () => {
    expect(await keysWith(table('a') + table('b'))).toEqual(['a1', 'b2', 'a3', 'b3', 'a4']);
  });

  test('without watermarks come one after the other', async () => {
    expect(await keysWith(table('a', '') + table('b', ''))).toEqual(['a1', 'a3', 'a4', 'b2', 'b3']);
  });

  test('do not wait for an endless one', async () => {
    const sql = 'SELECT n FROM endless UNION ALL SELECT CAST(NULL AS INT) FROM b LIMIT 1';
    const run = await queryRows(`SELECT * FROM (${sql})`, { ddl: ENDLESS + table('b', ''), files });
    expect(run.changelog).toEqual([['+I', null]]);
  });
});

test('a LIMIT stops an endless source', async () => {
  expect((await queryRows('SELECT n FROM endless LIMIT 3', { ddl: ENDLESS })).changelog).toHaveLength(3);
});

test("a signal ends the job with the signal's reason", async () => {
  const { result } = await queryRows(keep('DESC'), { ddl: table('a'), files: { 'a.csv': csv(['x', 1]) } });
  const controller = new AbortController();
  const run = result.run({ row: () => controller.abort(new Error('stop')) }, { signal: controller.signal });
  await expect(run).rejects.toThrow('stop');
});

test('late rows are counted, and the first is named', async () => {
  const files = { 'a.csv': csv(['x', 5], ['y', 2], ['z', 3]) };
  const { diagnostics } = await queryRows(keep('ASC'), { ddl: table('a'), files });
  expect(diagnostics).toMatchObject([{ code: 'late-rows-dropped', related: [{ at: { file: 'a.csv', line: 2 } }] }]);
  expect(diagnostics[0].message).toMatch(/^2 rows .*\(y, 2026-03-01 09:00:02\.000\)/);
  expect(textOf(diagnostics[0].at)).toContain('ROW_NUMBER');
});

test('a row that falls out of an UpdateFast ranking is replaced, with a warning that a cluster differs', async () => {
  const sql = `SELECT k FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY earliest) AS rn FROM
    (SELECT k, MIN(ts) AS earliest FROM a GROUP BY k)) WHERE rn <= 2`;
  const files = { 'a.csv': `x,\n${csv(['y', 1], ['z', 2], ['x', 3])}` };
  const { table: rows, diagnostics } = await queryRows(sql, { ddl: table('a', ''), files });
  expect(rows).toEqual([['y'], ['z']]);
  expect(diagnostics).toMatchObject([{ code: 'falling-row-differs', kind: 'difference' }]);
  expect(textOf(diagnostics[0].at)).toContain('ROW_NUMBER');
});

test('a NULL rowtime names its file, line and column', async () => {
  const failure = await failureOf(keep('ASC'), { ddl: table('a'), files: { 'a.csv': `${csv(['x', 1])}y,\n` } });
  expect(failure).toMatchObject({ code: 'null-rowtime', at: { file: 'a.csv', line: 2 } });
  expect(failure.message).toContain('`ts`');
});

test('a failing expression points at the row in flight', async () => {
  const files = { 'a.csv': csv(['1', 1], ['x', 2]) };
  const failure = await failureOf('SELECT CAST(k AS INT) FROM a', { ddl: table('a'), files });
  expect(failure.related.at(-1).at).toEqual({ file: 'a.csv', line: 2 });
});

test('a sink refuses NULL in a NOT NULL column', async () => {
  const ddl = `${table('a')} CREATE TABLE s (k STRING NOT NULL) WITH ('connector' = 'blackhole');`;
  const failure = await failureOf('INSERT INTO s SELECT k FROM a', { ddl, files: { 'a.csv': csv(['', 1]) } });
  expect(failure).toMatchObject({ code: 'null-into-not-null', related: [{ at: { line: 1 } }] });
});

test.each([
  ['SUM(k)', 'aggregate-argument-type'],
  ['MAX(k, k)', 'aggregate-argument-count'],
  ['COUNT(k, ts)', 'count-of-several-columns'],
  ['LISTAGG(k, k)', 'separator-not-literal'],
  ["MAX(INTERVAL '1' DAY)", 'aggregate-of-interval'],
  ['COLLECT(k)', 'not-supported'],
])('%s is refused at the call', async (call, code) => {
  const failure = await failureOf(`SELECT ${call} FROM a`, { ddl: table('a') });
  expect([failure.code, positionOf(failure.at.source, failure.at.start).column]).toEqual([code, 8]);
});

test('an observer hears the reasons, and can see the state', async () => {
  const files = { 'a.csv': csv(['x', 2], ['x', 3], ['x', 1], ['y', 4]) };
  const { result } = await queryRows(keep('DESC'), { ddl: table('a'), files });
  const reasons = [];
  let inspect = () => undefined;
  const observer = {
    started(node, inspectNode) {
      if (node.kind === 'deduplicate') inspect = inspectNode;
    },
    read() {},
    ended() {},
    emitted() {},
    emittedWatermark() {},
    noted: (_, reason) => reasons.push(reason),
  };
  await result.run({ row() {} }, { observer });
  const first = 'first row of its key';
  expect(reasons).toEqual([first, 'replaces the kept row', 'dropped: older than the kept row', first]);
  expect(inspect(1)).toMatchObject({ rows: [['y', expect.any(Number)]], total: 2 });
});
