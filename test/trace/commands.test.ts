// These run the bundle, which `npm test` builds first.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, inPackage, LAB, labText } from './lab.js';

function folderWith(files: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'flinklet-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(cwd, name, '..'), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

function playground(cwd: string, ...args: string[]) {
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'playground', ...args], { cwd, encoding: 'utf8' });
  const page = existsSync(join(cwd, 'playground.html')) ? readFileSync(join(cwd, 'playground.html'), 'utf8') : '';
  const json = /id="flinklet-content">(.*?)<\/script>/s.exec(page)?.[1] ?? 'null';
  return { status, stderr, page, json, content: JSON.parse(json) };
}

const table = (name: string, path: string) =>
  `CREATE TABLE ${name} (s STRING) WITH ('connector' = 'filesystem', 'path' = '${path}', 'format' = 'csv');\n`;

test('the default page holds the lab without its hidden data, within 1.5 MB', () => {
  const { page, content } = playground(folderWith());
  expect(Buffer.byteLength(page)).toBeLessThanOrEqual(1_500_000);
  expect(atob(content.data['dedup_events.csv'])).toBe(labText('data/dedup_events.csv'));
  expect(Object.keys(content.data)).toHaveLength(2);
  expect(Object.keys(content.labFiles).sort()).toEqual(['ddl.sql', 'expected.json', 'lab.json']);
  expect(content.steps[2].solution).toBe(labText('last.sql'));
});

test.each([[['--lab', LAB]], [['--no-solutions']]])('%j leaves the solutions out', (args) => {
  const { content, json } = playground(folderWith(), ...args);
  expect(content.steps).toHaveLength(7);
  expect(json).not.toContain('PARTITION BY');
});

test('a page of scripts holds only the files that its tables name', () => {
  const sql = `${table('b', 'parts')}SELECT '</script><!-- $& $1' FROM a;`;
  const files = { 'ddl.sql': table('a', 'a.csv'), 'q.sql': sql, 'a.csv': 'x', 'parts/p': 'y', 'marks.csv': 'z' };
  const { content, json } = playground(folderWith(files), '-i', 'ddl.sql', '-f', 'q.sql');
  expect(content.data).toEqual({ 'a.csv': btoa('x'), 'parts/1-p': btoa('y') });
  expect(content.script.text).toBe(sql);
  expect(json).not.toContain('<');
});

test('two files of one name are refused, and so is replacing a file that is no page', () => {
  const cwd = folderWith({ 'ddl.sql': table('a', 'a/x.csv') + table('b', 'b/x.csv'), 'a/x.csv': '1', 'b/x.csv': '2' });
  expect(playground(cwd, '-i', 'ddl.sql')).toMatchObject({
    status: 2,
    page: '',
    stderr: expect.stringContaining('x.csv'),
  });
  expect(playground(cwd, '--out', 'ddl.sql').status).toBe(2);
  expect(readFileSync(join(cwd, 'ddl.sql'), 'utf8')).toContain('CREATE TABLE');
});

test('trace runs from the command line, and a plain run loads neither feature', () => {
  const args = [BIN, 'trace', '-i', 'ddl.sql', '-f', 'first.sql', '--key', 'o0013'];
  const stdout = expect.stringContaining('waits for the watermark');
  expect(spawnSync(process.execPath, args, { cwd: LAB, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
    stdout,
  });
  expect(readFileSync(inPackage('dist/cli/run.js'), 'utf8')).not.toMatch(/passes it on|flinklet-content/);
});
