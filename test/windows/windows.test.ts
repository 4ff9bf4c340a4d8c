import { describe, expect, test } from 'vitest';
import { underlinedBy } from '../support/place.js';
import { openSession, queryRows } from '../support/run.js';
import { foldsTo, foldsToBatch, seconds, setupOf, summaryOf } from './events.js';

const call = (name, ...lengths) => `TABLE(${name}(TABLE a, DESCRIPTOR(ts), ${lengths.map(seconds).join(', ')}))`;
const multiples = (step, offset = 0) => Array.from({ length: 500 / step }, (_, n) => (n * step - 120 + offset) * 1000);
const sliding = (slide, size, offset) => multiples(slide, offset).map((start) => [start, start + size * 1000]);

function summaries(rows, windows) {
  return windows.flatMap(([start, end]) =>
    [...new Set(rows.map((row) => row.k))]
      .map((k) => [k, rows.filter((row) => row.k === k && row.t >= start && row.t < end)])
      .filter(([, inside]) => inside.length > 0)
      .map(([k, inside]) => [start, end, k, ...summaryOf(inside)]),
  );
}

function sessionsOf(rows, gap) {
  const sessions = [];
  for (const row of rows) {
    const open = sessions.findLast((session) => session.k === row.k && session.end >= row.t);
    if (open) Object.assign(open, { end: row.t + gap, rows: [...open.rows, row] });
    else sessions.push({ k: row.k, start: row.t, end: row.t + gap, rows: [row] });
  }
  return sessions;
}

const summarize = (from) =>
  `SELECT window_start, window_end, k, COUNT(*), SUM(v), MIN(v) FROM ${from} GROUP BY window_start, window_end, k`;
const summarizeLegacy = (name, ...lengths) => {
  const args = `(ts, ${lengths.map(seconds).join(', ')})`;
  return `SELECT ${name}_START${args}, ${name}_END${args}, k, COUNT(*), SUM(v), MIN(v) FROM a GROUP BY k, ${name}${args}`;
};

describe('on in-order data, window aggregates fold to a naive calculation', () => {
  const cumulating = multiples(12).flatMap((start) => [4, 8, 12].map((length) => [start, start + length * 1000]));
  test.each([
    ['TUMBLE', summarize(call('TUMBLE', 5)), sliding(5, 5)],
    ['TUMBLE with an offset', summarize(call('TUMBLE', 5, -2)), sliding(5, 5, -2)],
    ['HOP with an offset', summarize(call('HOP', 4, 12, 1)), sliding(4, 12, 1)],
    ['CUMULATE', summarize(call('CUMULATE', 4, 12)), cumulating],
    [
      'windows that rows carry',
      summarize(`(SELECT * FROM ${call('HOP', 4, 8)} WHERE window_start <= ts)`),
      sliding(4, 8),
    ],
    ['legacy HOP, uneven', summarizeLegacy('HOP', 4, 10), sliding(4, 10)],
    ['legacy HOP with gaps', summarizeLegacy('HOP', 5, 2), sliding(5, 2)],
  ])('%s', (_, sql, windows) => foldsTo(sql, (a) => summaries(a, windows)));

  const session = `TABLE(SESSION(TABLE a PARTITION BY k, DESCRIPTOR(ts), ${seconds(3)}))`;
  test.each([summarize(session), summarizeLegacy('SESSION', 3)])('%s', (sql) =>
    foldsTo(sql, (a) => sessionsOf(a, 3000).map(({ start, end, k, rows }) => [start, end, k, ...summaryOf(rows)])),
  );

  test('bare SESSION', () =>
    foldsTo(`SELECT id, window_start, window_end FROM ${session}`, (a) =>
      sessionsOf(a, 3000).flatMap(({ start, end, rows }) => rows.map(({ id }) => [id, start, end])),
    ));
});

describe('on in-order data, streaming folds to batch', () => {
  const ranked = (order, bound) => `SELECT id, window_end, rn FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end, k ORDER BY ${order}) AS rn
    FROM ${call('HOP', 4, 8)}) WHERE ${bound}`;
  test.each([
    ['CUMULATE', summarize(call('CUMULATE', 3, 9))],
    ['window Top-N', ranked('v DESC, id', 'rn BETWEEN 2 AND 3')],
    ['window deduplication', ranked('ts', 'rn = 1')],
  ])('%s', (_, sql) => foldsToBatch(sql));
});

test('a late row is lost to TUMBLE with a hint, and still reaches the open windows of HOP', async () => {
  const setup = setupOf([1, 7, 2].map((second, id) => ({ id, k: 'p', v: 1, t: second * 1000 })));
  const tumble = await queryRows(summarize(call('TUMBLE', 5)), setup);
  expect(tumble.table.map((row) => row[3])).toEqual([1, 1]);
  expect(tumble.diagnostics).toMatchObject([
    { code: 'late-rows-dropped', related: [{ at: { file: 'a.csv', line: 3 } }] },
  ]);
  const hop = await queryRows(summarize(call('HOP', 5, 10)), setup);
  expect(hop.table.map((row) => row[3])).toEqual([1, 3, 1]);
  expect(hop.diagnostics).toEqual([]);
});

test('sessions that share an end are ranked apart, with a warning that a cluster differs', async () => {
  const rows = [
    ['p', 0],
    ['p', 2000],
    ['q', 2000],
  ].map(([k, t], id) => ({ id, k, v: id, t }));
  const sql = `SELECT id FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY v DESC) AS rn
    FROM SESSION(TABLE a PARTITION BY k, DESCRIPTOR(ts), ${seconds(3)})) WHERE rn = 1`;
  const { table, diagnostics } = await queryRows(sql, setupOf(rows));
  expect(table.toSorted()).toEqual([[1], [2]]);
  expect(diagnostics).toMatchObject([{ code: 'sessions-share-an-end', kind: 'difference' }]);
  expect(underlinedBy(diagnostics[0])).toContain('ROW_NUMBER()');
});

test('processing-time windows close as the clock passes, and at the end of input', async () => {
  const { session, host } = await openSession({
    ddl: `CREATE TABLE t (id INT, pt AS PROCTIME()) WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');`,
    files: { 't.csv': '1\n2\n3\n4\n5\n' },
  });
  const text = `SELECT window_start, COUNT(*) FROM TUMBLE(TABLE t, DESCRIPTOR(pt), ${seconds(5)}) GROUP BY window_start, window_end`;
  let now = 0;
  host.now = () => now;
  const log = [];
  const ignore = () => {};
  const observer = {
    ...{ started: ignore, ended: ignore, emitted: ignore, emittedWatermark: ignore, noted: ignore },
    read(_, [id]) {
      now += 2000;
      log.push(id);
    },
  };
  const query = session.execute({ source: { name: 'query.sql', text }, start: 0, end: text.length });
  await query.run({ row: (_, row) => log.push(row) }, { observer });
  expect(log).toEqual([1, 2, 3, [0, 2], 4, 5, [5000, 2], [10000, 1]]);
});
