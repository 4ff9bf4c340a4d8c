// What the playground's worker records, replayed without a browser.
import { expect, test } from 'vitest';
import { MOST_STEPS } from '../../src/playground/recording.js';
import { Timeline } from '../../src/playground/timeline.js';
import { calls } from '../../src/playground/worker/calls.js';
import { foldStrictly } from '../support/changelog.js';
import { LAB_DATA, labText } from './lab.js';

const jobOf = (text: string) => ({
  ddl: { name: 'ddl.sql', text: labText('ddl.sql') },
  script: { name: 'query.sql', text },
  settings: {},
  data: LAB_DATA,
});

async function timelineOf(sql: string, control = {}) {
  // As a worker posts it.
  const run = structuredClone(await calls(control).run(jobOf(sql)));
  const result = run.results.at(-1);
  if (result?.kind !== 'changelog') throw new Error(JSON.stringify(run.problems));
  return Object.assign(new Timeline(result.recording), { outcome: run.outcome });
}

test.each(['last', 'board', 'topn', 'topn-norank'])(
  '%s: the table at a position is the fold of the log so far',
  async (step) => {
    const timeline = await timelineOf(labText(`${step}.sql`));
    const { ops, rows, lastPosition } = timeline.recording;
    for (const position of [1, 54, 300, lastPosition]) {
      const log = rows.slice(0, timeline.logLengthAt(position)).map((row, i) => [ops[i], ...row]);
      const table = [...timeline.tableAt(position)].map((logRow) => rows[logRow]);
      expect(table.map(String).sort()).toEqual(foldStrictly(log).map(String).sort());
    }
  },
);

test('a ranking is shown from the top', async () => {
  const timeline = await timelineOf(labText('topn.sql'));
  const ranks = [...timeline.tableAt(900)].map((logRow) => timeline.cellsOf(logRow)[3]);
  expect(ranks.join('')).toBe('123'.repeat(4));
});

test('following a value finds its input rows, its log rows and the state after each', async () => {
  const timeline = await timelineOf(labText('last.sql'));
  const { positions, logRows } = timeline.follow('o0013');
  const { ops, steps } = timeline.recording;
  expect(positions).toEqual([14, 53, 54]);
  expect(logRows.map((logRow) => ops[logRow])).toEqual(['+I', '-U', '+U', '-U', '+U']);
  expect(positions.map((position) => steps[position - 1].states[2]?.rows[0][1])).toEqual(['created', 'paid', 'paid']);
});

test('a stopped query keeps its whole log, and only its first steps', async () => {
  const stopper = new AbortController();
  const onProgress = (rows: number) => rows > MOST_STEPS + 2000 && stopper.abort();
  const sql =
    "CREATE TABLE n (i INT) WITH ('connector' = 'datagen', 'rows-per-second' = '99999999');\nSELECT * FROM n;";
  const { outcome, recording, inputRows } = await timelineOf(sql, { signal: stopper.signal, onProgress });
  expect(outcome).toBe('stopped');
  expect(recording.steps).toHaveLength(MOST_STEPS);
  expect(inputRows).toBeGreaterThan(MOST_STEPS);
  expect(recording.rows).toHaveLength(inputRows);
});

test('a mistake is placed in its own file, and a table made by a query is known', async () => {
  const sql =
    "CREATE TABLE t WITH ('connector' = 'filesystem', 'path' = 't', 'format' = 'csv') AS SELECT qty FROM sales;\nSELECT qtty FROM t;";
  const { problems, schema } = await calls({}).lint(jobOf(sql));
  expect(problems).toMatchObject([{ kind: 'rejected', span: { in: 'script', from: sql.indexOf('qtty') } }]);
  expect(schema.t).toEqual(['qty']);
});
