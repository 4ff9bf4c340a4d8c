// The reading thread runs from the bundle, which `npm test` builds first.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { nodeHost } from '../../src/cli/node-host.js';
import { readAhead } from '../../src/cli/read-ahead.js';
import { type Diagnostic, type Host, runScript, Session } from '../../src/index.js';

const directory = mkdtempSync(join(tmpdir(), 'flinklet-'));
afterAll(() => rmSync(directory, { recursive: true }));

const path = join(directory, 'large.csv');
const line = (n: number) =>
  `${n === 1 || n === 4000 ? 'oops' : n},${2n ** 60n + BigInt(n)},"주문, ${n}",${'x'.repeat(1000)}\n`;
writeFileSync(path, Array.from({ length: 4200 }, (_, n) => line(n)).join(''));

async function run(query: string, ignoresErrors: boolean, extras: Partial<Host> = {}) {
  const text = `CREATE TABLE t (n INT, big BIGINT, s STRING, pad STRING)
    WITH ('connector' = 'filesystem', 'path' = '${path}', 'format' = 'csv', 'csv.ignore-parse-errors' = '${ignoresErrors}');\n${query};`;
  const diagnostics: Diagnostic[] = [];
  const host = { ...nodeHost({ cwd: process.cwd(), print() {} }), ...extras };
  const session = new Session({ host, report: (diagnostic) => diagnostics.push(diagnostic) });
  let output = '';
  const write = (more: string) => {
    output += more;
  };
  await runScript(session, { name: 'query.sql', text }, { style: 'results', write });
  return { output, diagnostics };
}

test.each([
  ['every row', 'SELECT n, big, s FROM t', true, 'parse-errors-ignored'],
  ['a scan that stops early', 'SELECT n FROM t LIMIT 3', true, 'parse-errors-ignored'],
  ['a bad cell', 'SELECT n FROM t', false, 'bad-cell'],
])('a second thread gives the same text and diagnostics for %s', async (_, query, ignoresErrors, code) => {
  const watched = vi.fn(readAhead);
  const threaded = await run(query, ignoresErrors, { readAhead: watched });
  expect(watched.mock.results[0].value).toBeDefined();
  expect(threaded.diagnostics).toMatchObject([{ code, at: { line: 2 } }]);
  expect(threaded).toEqual(await run(query, ignoresErrors));
});
