// The built command, with its worker and the real file system.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { submissionAt } from '../../src/cli/lab/submission-files.js';
import { ROOT, SUBMISSIONS } from './support.js';

const cwd = mkdtempSync(join(tmpdir(), 'flinklet-lab-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const RIDES = join(ROOT, 'examples/rides');
const read = (path) => readFileSync(join(cwd, path), 'utf8');
const write = (path, text) => writeFileSync(join(cwd, path), text);

function flinklet(...args): Promise<{ status: number; stdout: string; stderr: string }> {
  return new Promise((done) =>
    execFile(process.execPath, [join(ROOT, 'dist/flinklet.cjs'), ...args], { cwd }, (error, stdout, stderr) =>
      done({ status: Number(error?.code ?? 0), stdout, stderr }),
    ),
  );
}

function submission(name) {
  cpSync(join(SUBMISSIONS, 'complete'), join(cwd, name), { recursive: true });
  return name;
}

const failures = (steps) =>
  steps.flatMap(({ name, findings }) => findings.slice(-1).map(({ code }) => `${name} ${code}`));

test.concurrent('a class is graded past broken files, and nothing is written outside the report', async () => {
  const broken = submission('broken');
  rmSync(join(cwd, 'broken/first.out'));
  write(
    'broken/topn.sql',
    `CREATE TABLE t WITH ('connector' = 'filesystem', 'path' = '${cwd}/escaped', 'format' = 'csv') AS SELECT qty FROM sales;`,
  );
  const { status, stdout } = await flinklet(
    'grade',
    broken,
    'absent',
    submission('whole'),
    '--format',
    'json',
    '--output',
    'out/class.json',
  );
  expect([status, stdout, existsSync(join(cwd, 'escaped'))]).toEqual([1, '', false]);
  const { submissions } = JSON.parse(read('out/class.json'));
  expect(submissions.map(({ points }) => points)).toEqual([75, 0, 100]);
  expect(failures(submissions[0].steps)).toEqual(['first missing-file', 'topn statement-kind']);
});

test.concurrent('a runaway regular expression and a full heap each fail their own step', async () => {
  cpSync(RIDES, join(cwd, 'strict'), { recursive: true });
  write(
    'strict/lab.json',
    JSON.stringify({ ...JSON.parse(read('strict/lab.json')), limits: { seconds: 3, megabytes: 64 } }),
  );
  cpSync(RIDES, join(cwd, 'runaway'), { recursive: true });
  write('runaway/busiest.sql', "SELECT * FROM rides WHERE REGEXP(REPEAT('a', 60) || area, '^(a+)+$');");
  const columns = Array.from({ length: 30 }, (_, i) => `REPEAT(ride_id || '한${i}', 2000000) AS c${i}`);
  write('runaway/fares.sql', `SELECT DISTINCT ${columns} FROM rides;`);
  const { stdout } = await flinklet('check', 'runaway', '--lab', 'strict', '--format', 'json');
  expect(failures(JSON.parse(stdout).steps)).toEqual(['busiest time-limit', 'fares memory-limit']);
});

test.concurrent('init overwrites nothing, and reference --check sees a stale file', async () => {
  mkdirSync(join(cwd, 'work'));
  write('work/fares.sql', 'mine');
  expect((await flinklet('init', 'work', '--lab', RIDES, '--seed', '5')).status).toBe(0);
  expect(await flinklet('init', 'work', '--lab', RIDES)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('overwrites nothing'),
  });
  expect(read('work/fares.sql')).toBe('mine');

  const reference = (...args) => flinklet('reference', '--lab', RIDES, '--out', 'expected', ...args);
  await reference();
  const [fresh, stale] = await Promise.all([reference('--check'), reference('--check', '--data', 'work/data')]);
  expect(fresh.status).toBe(0);
  expect(stale).toMatchObject({ status: 1, stdout: expect.stringContaining('fares.out is stale') });
});

test.concurrent.each([
  [['check', 'nowhere'], 'nowhere is not one'],
  [['check', '.', '--step', 'lsat'], 'Did you mean last?'],
  [['grade', '.', '--data', '.'], 'looks for dedup_events.csv'],
  [['reference', '--lab', RIDES, '--export', RIDES, '--check'], 'holds a lab with its solutions'],
])('%j cannot run', async (args, message) => {
  expect(await flinklet(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test("only ordinary files inside a submission's folder are read", () => {
  mkdirSync(join(cwd, 'links/folder.sql'), { recursive: true });
  write('links-secret', 'secret');
  write('links/Own.sql.txt', 'own');
  symlinkSync('Own.sql.txt', join(cwd, 'links/inside.sql'));
  symlinkSync('../links-secret', join(cwd, 'links/outside.sql'));
  symlinkSync('../nothing', join(cwd, 'links/dangling.sql'));
  const file = submissionAt(join(cwd, 'links'), 1);
  expect(String(file('inside.sql'))).toBe('own');
  expect(file('outside.sql')).toMatchObject({ code: 'link-leaves-submission' });
  expect(file('dangling.sql')).toMatchObject({ code: 'link-leaves-submission' });
  expect(file('folder.sql')).toMatchObject({ code: 'unreadable-file' });
  expect(file('own.sql')).toMatchObject({ code: 'missing-file', found: 'Own.sql.txt' });
  expect(submissionAt(join(cwd, 'links'), 0)('inside.sql')).toMatchObject({ code: 'file-too-large' });
});
