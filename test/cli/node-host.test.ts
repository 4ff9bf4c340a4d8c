import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nodeHost } from '../../src/cli/node-host.js';
import { runScript, Session } from '../../src/index.js';

function workspace(contents: Record<string, string>, dataDirectory?: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'flinklet-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(contents)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const { files } = nodeHost({ cwd, dataDirectory, print: () => {} });
  const read = async (path: string) => {
    let text = '';
    for (const file of (await files.list(path)) ?? []) for await (const chunk of files.read(file)) text += chunk;
    return text;
  };
  const insert = async (path: string, text: string, overwrite = false) => {
    const pending = await files.create(path, overwrite);
    await pending.write(text);
    await pending.publish();
    await pending.commit();
  };
  return { cwd, files, read, insert, entries: (path = '') => readdirSync(join(cwd, path)).sort() };
}

test('a directory lists its visible files, at any depth, in name order', async () => {
  const { cwd, files } = workspace({ 'd/b': '', 'd/a/x': '', 'd/_notes': '', 'd/.git/y': '' });
  expect(await files.list('d')).toEqual([join('d', 'a', 'x'), join('d', 'b')]);
  expect(await files.list(`file://${cwd}/d/b`)).toEqual([join('d', 'b')]);
  expect(await files.list('missing')).toBeUndefined();
});

test('--data finds sources by name, never falls back, and reads back what the run wrote', async () => {
  const { files, read, insert } = workspace({ 'mine/a.csv': 'mine', 'data/a.csv': 'theirs', 'data/b.csv': '' }, 'mine');
  expect(await read('file:///course/data/a.csv')).toBe('mine');
  await expect(files.list('data/b.csv')).rejects.toThrow('--data looks for b.csv in mine');
  await insert('out', 'written');
  expect(await read('out')).toBe('written');
});

test('inserts append in order, and an overwrite replaces them but no hidden file', async () => {
  const { read, insert, entries } = workspace({ 'out/_SUCCESS': '', 'out/.keep': '' });
  for (const text of 'abc') await insert('out', text);
  expect(await read('out')).toBe('abc');
  await insert('out', 'd', true);
  expect(await read('out')).toBe('d');
  expect(entries('out')).toEqual(['.keep', '_SUCCESS', expect.stringMatching(/^part-/)]);
});

test.each(['ddl.sql', 'part-time.csv', 'part-1-notes.txt'])('an overwrite refuses to delete %s', async (name) => {
  const { insert, entries } = workspace({ [name]: 'precious' });
  await expect(insert('.', 'new', true)).rejects.toThrow(`would delete ${name}`);
  expect(entries()).toEqual([name]);
});

test('a statement set whose last file cannot be published undoes the others', async () => {
  const { cwd, read, insert, entries } = workspace({});
  await insert('a', '7\n');
  const session = new Session({
    host: nodeHost({ cwd, print() {} }),
    settings: { 'execution.runtime-mode': 'batch' },
    report() {},
  });
  const table = (name: string) =>
    `CREATE TABLE ${name} (n INT) WITH ('connector' = 'filesystem', 'path' = '${name}', 'format' = 'csv');\n`;
  const inserts = 'INSERT OVERWRITE a VALUES (1); INSERT INTO b VALUES (2); INSERT OVERWRITE c VALUES (3);';
  const text = `${table('a')}${table('b')}${table('c')}EXECUTE STATEMENT SET BEGIN ${inserts} END;`;
  const onProgress = () => {
    if (entries().includes('c')) writeFileSync(join(cwd, 'c', 'notes.txt'), 'precious');
  };
  expect(await runScript(session, { name: 'q', text }, { style: 'results', write() {}, onProgress })).toBe(false);
  expect([await read('a'), entries(), entries('c')]).toEqual(['7\n', ['a', 'c'], ['notes.txt']]);
});

test('a pending file is unseen, and discarding it leaves nothing', async () => {
  const { files, entries } = workspace({});
  const pending = await files.create('new/out');
  await pending.write('half');
  expect(await files.list('new/out')).toEqual([]);
  await pending.discard();
  expect(entries()).toEqual([]);
});
