// These run the bundle, which `npm test` builds first.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';

const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const BIN = inPackage('dist/flinklet.cjs');
const LAB = inPackage('examples/dedup');
const ENDLESS = "CREATE TABLE n (i BIGINT) WITH ('connector' = 'datagen', 'rows-per-second' = '100000000');\n";

function flinklet(args: string[], input = '', env = {}) {
  return spawnSync(process.execPath, [BIN, ...args], {
    cwd: LAB,
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
}

function started(script: string, cwd = LAB) {
  const child = spawn(process.execPath, [BIN], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.end(script);
  return child;
}

test('a lab step prints its recording, and no hint', () => {
  const stdout = readFileSync(inPackage('test/conformance/lab/last.out'), 'utf8');
  expect(flinklet(['embedded', '-i', 'ddl.sql', '-f', 'last.sql', '--results-only'])).toMatchObject({
    stdout,
    stderr: '',
    status: 0,
  });
});

test("V8 accepts the build's code cache", () => {
  const program = `console.error(require(${JSON.stringify(BIN)}).script.cachedDataRejected)`;
  expect(spawnSync(process.execPath, ['-e', program, '--', 'flinklet', '-V'], { encoding: 'utf8' }).stderr).toBe(
    'false\n',
  );
});

test('piped input runs as a script, under -D, and ends at its first error', () => {
  const { stdout, stderr, status } = flinklet(
    ['-Dexecution.runtime-mode=batch'],
    'SELECT 1;\nSELECT a, FROM t;\nSELECT 3;',
  );
  expect(stdout).toMatch(/^Flink SQL> SELECT 1;\n\+-.*1 row in set.*\[ERROR\].*ParseException[^\n]*\n$/s);
  expect(stderr).toMatch(/^<stdin>:2:9: error\[trailing-comma\]/);
  expect(status).toBe(1);
});

test('a failure in the -i file shows its place', () => {
  expect(flinklet(['-i', 'last.sql'])).toMatchObject({ stderr: expect.stringMatching(/^last\.sql:4:8: /), status: 1 });
});

test.each([
  [['--jar', 'a.jar'], "unknown option '--jar'"],
  [['-f', 'missing.sql'], 'cannot read missing.sql: no such file or directory'],
  [['-D', 'execution.runtime-mode=fast'], "'fast'"],
])('wrong usage: %j', (args, message) => {
  expect(flinklet(args)).toMatchObject({ stdout: '', stderr: expect.stringContaining(message), status: 2 });
});

test('a closed pipe ends an endless query quietly', async () => {
  const child = started(`${ENDLESS}SELECT * FROM n;`);
  const stderr = child.stderr.toArray();
  for await (const chunk of child.stdout) if (chunk.includes('+I')) break;
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(await stderr).toEqual([]);
});

test('a signal during an insert leaves the old files and no partial one', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'flinklet-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, 'old.csv'), '1\n');
  const sink = "CREATE TABLE o (i BIGINT) WITH ('connector' = 'filesystem', 'path' = '.', 'format' = 'csv');\n";
  const child = started(`${ENDLESS}${sink}INSERT INTO o SELECT * FROM n;`, directory);
  await vi.waitFor(() => expect(readdirSync(directory)).toHaveLength(2), { timeout: 20_000, interval: 10 });
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
  expect(readdirSync(directory)).toEqual(['old.csv']);
});

test('a query that would fill the heap ends with a message', () => {
  const sink = "CREATE TABLE o (i BIGINT, c BIGINT) WITH ('connector' = 'blackhole');\n";
  const script = `${ENDLESS}${sink}INSERT INTO o SELECT i, COUNT(*) FROM n GROUP BY i;`;
  const { stderr, status } = flinklet([], script, { NODE_OPTIONS: '--max-old-space-size=64' });
  expect(stderr).toContain('The memory that this query needs');
  expect(status).toBe(1);
});
