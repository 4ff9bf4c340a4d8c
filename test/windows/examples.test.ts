import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { queryRows } from '../support/run.js';

function runExample(name) {
  const folder = new URL(`../../examples/${name}/`, import.meta.url);
  const read = (path) => readFileSync(new URL(path, folder), 'utf8');
  const data = readdirSync(new URL('data', folder)).map((file) => [`data/${file}`, read(`data/${file}`)]);
  return queryRows(read('query.sql'), { ddl: read('ddl.sql'), files: Object.fromEntries(data) });
}

test('the window Top-N example ranks each window once', async () => {
  const { changelog, diagnostics } = await runExample('window-topn');
  expect(changelog.map(([op, , ...rest]) => [op, ...rest].join(' '))).toEqual([
    '+I 1 cake 5',
    '+I 2 tea 4',
    '+I 1 coffee 5',
    '+I 2 juice 3',
    '+I 1 tea 6',
    '+I 2 cake 2',
  ]);
  expect(diagnostics).toEqual([]);
});

test('the temporal join example prices each order at its own time', async () => {
  const { changelog, diagnostics } = await runExample('temporal-join');
  expect(changelog.map(([op, id, , , hundredths]) => [op, id, hundredths])).toEqual([
    ['+I', 1, null],
    ['+I', 2, 138000],
    ['+I', 3, 910],
    ['+I', 4, 138550],
    ['+I', 5, 925],
  ]);
  expect(diagnostics).toEqual([]);
});
