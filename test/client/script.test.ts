import { describe, expect, test } from 'vitest';
import { fold, runScript } from '../../src/index.js';
import { placeOf } from '../support/place.js';
import { failureOf, openSession, runSql } from '../support/run.js';

async function output(text, options = {}, setup = {}) {
  const { session, host } = await openSession(setup);
  host.now = () => 0;
  let written = '';
  const write = (more) => {
    written += more;
  };
  await runScript(session, { name: 'q', text }, { style: 'transcript', write, ...options });
  return written;
}

const BATCH = { settings: { 'execution.runtime-mode': 'batch' } };

describe('a transcript', () => {
  test('has each statement, its result on a new line, and timings', async () => {
    expect(
      await output("SELECT\n  1 AS a;\nSET 'sql-client.display.print-time-cost' = 'false';\nSELECT 2 AS b", {}, BATCH),
    ).toBe(
      `Flink SQL> SELECT
>   1 AS a;
+---+
| a |
+---+
| 1 |
+---+
1 row in set (0.00 seconds)

Flink SQL> SET 'sql-client.display.print-time-cost' = 'false';
[INFO] Execute statement succeeded.

Flink SQL> SELECT 2 AS b;
+---+
| b |
+---+
| 2 |
+---+
1 row in set
`,
    );
  });

  test('has colour only when asked', async () => {
    expect(await output('RESET;', { colour: true })).toContain('\u001b[34;1m[INFO]');
  });

  test('of a cancelled query closes its table', async () => {
    const stop = new AbortController();
    const ddl = "CREATE TABLE g (a INT) WITH ('connector' = 'datagen', 'rows-per-second' = '20');";
    const text = await output('SELECT * FROM g;', { signal: stop.signal, onProgress: () => stop.abort() }, { ddl });
    expect(text).toMatch(/-\+\nQuery terminated, received a total of 2 rows \(0.00 seconds\)\n$/);
  });
});

test('the table result mode shows what the changelog folds to', async () => {
  const sql = "SELECT k, COUNT(*) AS n FROM (VALUES ('a'), ('b'), ('a')) AS t (k) GROUP BY k;";
  const { text, diagnostics } = await runSql(sql, { settings: { 'sql-client.execution.result-mode': 'table' } });
  expect(text).toBe('+---+---+\n| k | n |\n+---+---+\n| b | 1 |\n| a | 2 |\n+---+---+\n2 rows in set\n');
  expect(diagnostics.map((found) => [found.code, placeOf(found)])).toEqual([
    ['result-mode-in-script', 'query.sql:1:1'],
  ]);
});

test('folding keeps duplicates, and tells NULL from its name', () => {
  const log = [
    ['+I', null],
    ['+I', 'null'],
    ['+I', 'null'],
    ['-D', 'null'],
    ['-U', null],
    ['+U', 'x'],
  ];
  expect(fold(log.map(([kind, value]) => ({ kind, row: [value] })))).toEqual([['null'], ['x']]);
});

describe('failures', () => {
  test("flinklet's own limit says so on stdout", async () => {
    const { text } = await runSql('EXPLAIN ESTIMATED_COST SELECT 1;');
    expect(text).toMatch(/^\[ERROR\] .*\nflinklet: EXPLAIN ESTIMATED_COST is valid in Flink SQL/);
  });

  test('an unexpected exception becomes a diagnostic at the statement, with no stack', async () => {
    const { session, diagnostics } = await openSession();
    const observer = new Proxy({}, { get: () => () => null.boom });
    const source = { name: 'q', text: '-- a comment\nSELECT 1;' };
    expect(await runScript(session, source, { style: 'results', write() {}, observer })).toBe(false);
    expect(diagnostics.map((found) => [found.code, placeOf(found)])).toEqual([['internal-error', 'q:2:1']]);
    expect(diagnostics[0].message).not.toContain('\n');
  });

  test("a failure to write is the caller's", async () => {
    const { session, diagnostics } = await openSession();
    const write = () => Promise.reject(new Error('closed'));
    await expect(runScript(session, { name: 'q', text: 'SELECT 1;' }, { style: 'results', write })).rejects.toThrow(
      'closed',
    );
    expect(diagnostics).toEqual([]);
  });

  test('an initialization file holds no query', async () => {
    await expect(openSession({ ddl: 'SELECT 1;' })).rejects.toMatchObject({
      diagnostic: { code: 'not-an-init-statement' },
    });
  });

  test.each([
    ['END;', 'end-without-statement-set'],
    ['BEGIN STATEMENT SET;\nSELECT 1;', 'not-an-insert'],
    ["SET 'table.exec.legacy-cast-behaviour' = 'ENABLED';", 'not-supported'],
  ])('%s', async (sql, code) => {
    expect((await failureOf(sql)).code).toBe(code);
  });
});

test.each([
  ["SET 'execution.runtime_mode' = 'batch';", 'misspelt-setting query.sql:1:5'],
  ["SET 'runtime-mode' = 'batch';", 'misspelt-setting query.sql:1:5'],
  ["SET 'table.dml-sync' = 'yes';", 'setting-will-fail query.sql:1:5'],
  ["SET 'table.exec.state.ttl' = '1 h';", 'setting-not-honoured query.sql:1:5'],
  ["SET 'table.exec.mini-batch.enabled' = 'true';", 'setting-not-honoured query.sql:1:5'],
  ['RESET table.dml-sync;', 'unquoted-reset query.sql:1:1'],
  ['RESET;\nBEGIN STATEMENT SET;', 'statement-set-never-ended query.sql:2:1'],
  ["SET 'parallelism.default' = '1';\nSET 'execution.checkpointing.interval' = '1 s';", ''],
])('hints for %s', async (sql, hint) => {
  const { diagnostics } = await runSql(sql);
  expect(diagnostics.map((found) => `${found.code} ${placeOf(found)}`).join()).toBe(hint);
});

test('a fork shares nothing with its parent', async () => {
  const { session } = await openSession({ ddl: 'CREATE VIEW v AS SELECT 1 AS a;' });
  const source = { name: 'q', text: "DROP VIEW v;\nSET 'execution.runtime-mode' = 'batch';" };
  expect(await runScript(session.fork(), source, { style: 'results', write() {} })).toBe(true);
  expect([session.catalog.find('v')?.name, session.settings.mode]).toEqual(['v', 'streaming']);
});
