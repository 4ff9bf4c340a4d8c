import { expect, test } from 'vitest';
import { observe } from '../../src/trace/observe.js';
import { traceScript } from '../../src/trace/trace.js';
import { openSession, type Setup } from '../support/run.js';
import { LAB_DATA, labText } from './lab.js';

const lab: Setup = {
  ddl: labText('ddl.sql'),
  files: Object.fromEntries(Object.entries(LAB_DATA).map(([name, text]) => [`data/${name}`, text])),
};

/** Rows of a key and a second of 09:00, under a watermark that is five seconds behind. */
function events(...rows: [string, number][]): Setup {
  return {
    ddl: `CREATE TABLE e (k STRING, ts TIMESTAMP(0), WATERMARK FOR ts AS ts - INTERVAL '5' SECOND)
      WITH ('connector' = 'filesystem', 'path' = 'e.csv', 'format' = 'csv');`,
    files: { 'e.csv': rows.map(([key, second]) => `${key},2026-03-01 09:00:${second}\n`).join('') },
  };
}

const FIRST = 'SELECT k, ts FROM e QUALIFY ROW_NUMBER() OVER (PARTITION BY k ORDER BY ts) = 1;';
const numbers = (
  count: number,
) => `CREATE TABLE n (i INT) WITH ('connector' = 'datagen', 'rows-per-second' = '99999999',
  'fields.i.kind' = 'sequence', 'fields.i.start' = '1', 'fields.i.end' = '${count}');`;

async function traced(sql: string, setup?: Setup, key?: string) {
  const opened = await openSession(setup);
  const writes: string[] = [];
  const write = (text: string) => void writes.push(text);
  const succeeded = await traceScript(opened.session, { name: 'q.sql', text: sql }, { write, key });
  const text = writes.join('');
  return { ...opened, succeeded, writes, text, titles: text.match(/^(Row \d|The watermark|End of).*/gm) ?? [] };
}

test('an order is created, paid and resent', async () => {
  const { text, titles } = await traced(labText('last.sql'), lab, 'o0013');
  expect(titles).toEqual([14, 53, 54].map((line) => `Row ${line}, from data/dedup_events.csv:${line}`));
  expect(text).toContain(`
  Deduplicate        in  +I o0013, paid, 15300, 2026-03-01 09:12:29.000
                         replaces the kept row
                     out -U o0013, created, 15300, 2026-03-01 09:04:11.000
                     out +U o0013, paid, 15300, 2026-03-01 09:12:29.000
`);
  expect(text).toMatch(/Deduplicate +1 of 240 +2 of 382 +2 of 382 +0\n/);
  expect(text).not.toMatch(/(in |out) watermark/);
});

test("the counts at the end are those of the lab's changelog", async () => {
  const { text, titles } = await traced(labText('topn.sql'), lab);
  expect(titles).toHaveLength(900);
  expect(text).toMatch(/ {2}Rank +17 +1507 +1507 +5\n$/);
  expect(text).toContain('outside the top 3');
});

test('watermarks are shown where they release a row or make one late', async () => {
  const { text } = await traced(FIRST, events(['a', 10], ['b', 20], ['c', 11]));
  expect(text).toMatch(/in {2}\+I a, .*\n +waits for the watermark\n/);
  expect(text).toMatch(/in {2}watermark 2026-03-01 09:00:15.000\n.*reached the waiting row\n +out \+I a,/);
  expect(text).toContain('dropped: late (the watermark is at 2026-03-01 09:00:15.000)');
  expect(text).toMatch(/End of e\n.*in {2}end of input\n.*\n +out \+I b,/);
});

test("--key follows a waiting row to its release by another row's watermark", async () => {
  const { text, titles } = await traced(FIRST, events(['a', 10], ['b', 11], ['c', 20]), 'a');
  expect(titles).toEqual(['Row 1, from e.csv:1', 'The watermark after row 3, from e.csv:3']);
  expect(text).toMatch(/reached the waiting row\n +out \+I a,/);
  expect(text).not.toMatch(/\+I [bc],/);
});

test.each([
  ['o001', 0],
  ['2026-03-01 09:12:29', 2],
  ['2026-03-01 09:12', 0],
  ['1530', 0],
])('--key %s matches whole cells', async (key, rows) => {
  expect((await traced('SELECT * FROM events;', lab, key)).titles).toHaveLength(rows);
});

test('a key that no row holds is explained by the columns that were read', async () => {
  const { text } = await traced(labText('topn.sql'), lab, 's00001');
  expect(text).toContain('No input row holds s00001 in the columns that this query reads: category, product, qty.');
});

test('cells cannot pass for other cells or act on a terminal', async () => {
  const { text } = await traced(`SELECT * FROM (VALUES ('a, b', '', 'x' || CHR(27) || CHR(10), CAST(NULL AS INT)));`);
  expect(text).toContain('out +I "a, b", "", "x\\u001b\\n", <NULL>');
  expect(text).not.toContain('\u001b');
});

test('a failure comes after the steps that led to it', async () => {
  const { text, succeeded, diagnostics } = await traced('SELECT CAST(k AS INT) FROM e;', events(['1', 10], ['x', 11]));
  expect(succeeded).toBe(false);
  expect(text).toMatch(/Row 2.*\n(.*\n)*.*Calc +in {2}\+I x, .*\n\nRows emitted/);
  expect(diagnostics.at(-1)?.kind).toBe('rejected');
});

test('each insert of a statement set has its own operators and counts', async () => {
  const { text, printed } = await traced(`${numbers(3)}
    CREATE TABLE p (i INT) WITH ('connector' = 'print');
    EXECUTE STATEMENT SET BEGIN INSERT INTO p SELECT * FROM n; INSERT INTO p SELECT * FROM n WHERE i > 2; END;`);
  expect(text.match(/(?<=Sink +)\d+/g)).toEqual(['3', '1']);
  expect(printed.join('')).toBe('+I[1]\n+I[2]\n+I[3]\n+I[3]\n');
});

test('an end of input that releases many rows comes in pieces, under one title', async () => {
  const setup = { ddl: numbers(9000), settings: { 'execution.runtime-mode': 'batch' } };
  const sql = 'SELECT i + 1 FROM (SELECT i FROM n GROUP BY i);';
  const { session } = await openSession(setup);
  const query = session.execute({ source: { name: 'q.sql', text: sql }, start: 0, end: sql.length });
  const sizes: number[] = [];
  if (query.kind === 'query') {
    await observe(query, () => ({
      step: ({ actions }) => sizes.push(actions.flatMap(({ emitted }) => emitted).length),
    }));
  }
  expect(sizes.reduce((sum, size) => sum + size)).toBe(18_000);
  expect(Math.max(...sizes)).toBeLessThan(2100);

  const { text, titles, writes } = await traced(sql, setup);
  expect(titles.filter((title) => title === 'End of n')).toHaveLength(1);
  expect(text).toMatch(/Calc +9000 +0 +0 +0\n$/);
  expect(Math.max(...writes.map(({ length }) => length))).toBeLessThan(200_000);
});
