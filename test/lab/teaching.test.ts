// lab.json, references, exports, workspaces and drawn data.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { drawData } from '../../src/lab/generate.js';
import { LabError, openLab, sqlSteps } from '../../src/lab/index.js';
import { textIn } from '../../src/lab/lab.js';
import { exportedFiles, referenceFiles } from '../../src/lab/reference.js';
import { workspaceFor } from '../../src/lab/workspace.js';
import { changed, check, codesOf, dedup, labText, labWith, ROOT, rides, submitted } from './support.js';

describe('lab.json', () => {
  test.each([
    ['"version": 1', '"version": 2', 'is of version 2'],
    ['"points": 10', '"points": 2.5', 'steps.0.points'],
    ['"points": 10', '"points": 10, "pionts": 1', 'steps.0.pionts: there is no such field'],
    ['"points": 10,', '', 'steps.0.points: it is missing'],
    ['"name": "first"', '"name": "../first"', 'steps.1.name'],
    ['"name": "first"', '"name": "Count"', '"Count" is taken'],
    ['"step": "last"', '"step": "lost"', 'reads "lost"'],
    ['[1, 9]', '[9, 1]', 'the smaller number comes first'],
    ['{', '', 'is not JSON'],
  ])('with %s as %s is refused', (from, to, message) => {
    const files = { ...dedup.files, 'lab.json': changed(labText(dedup, 'lab.json'), from, to) };
    expect(() => openLab(files)).toThrow(message);
  });

  test("a solution that fails is the lab's fault", async () => {
    await expect(check(labWith(dedup, 'SELECT nope FROM events;'), 'q', 'SELECT 1;')).rejects.toThrow(
      /fails at q.sql:1:8/,
    );
  });

  test('a solution that fails on hidden data does not quote it', async () => {
    const lab = labWith(dedup, 'SELECT amount FROM events;', { 'hidden-data/dedup_events.csv': 'a,b,secret,c\n' });
    const error = await referenceFiles(lab).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LabError);
    expect(error.message).not.toContain('secret');
  });

  test('a report cell must be in exactly one row', async () => {
    const manifest = changed(labText(dedup, 'lab.json'), '"books", "rn": 1', '"books"');
    await expect(referenceFiles(openLab({ ...dedup.files, 'lab.json': manifest }))).rejects.toThrow('it finds 3');
  });
});

test("the reference files are Flink's", async () => {
  const files = await referenceFiles(dedup);
  expect(JSON.parse(textIn(files['report.json']))).toEqual(JSON.parse(submitted('report.json')));
  for (const { name } of sqlSteps(dedup.manifest)) {
    expect(files[`${name}.out`]).toBe(readFileSync(join(ROOT, `test/conformance/lab/${name}.out`), 'utf8'));
  }
});

describe('an exported lab', async () => {
  const files = await exportedFiles(dedup);
  const exported = openLab(files);

  test('holds no solution, result row or hidden row', () => {
    expect(Object.keys(files).sort()).toEqual([
      'data/dedup_events.csv',
      'data/dedup_sales.csv',
      'ddl.sql',
      'expected.json',
      'lab.json',
    ]);
    expect(textIn(files['expected.json']) + textIn(files['lab.json'])).not.toMatch(
      /SELECT|ROW_NUMBER|o0001|poems|web-7|garden/,
    );
  });

  test('gives the same causes, and shows only the rows of the submission', async () => {
    const [finding] = await check(exported, 'last', labText(dedup, 'first.sql'));
    expect(finding).toMatchObject({ code: 'wrong-keep', line: 3, column: 63, fix: 'Order by `ts DESC`.' });
    expect(finding.details.slice(1)).toEqual(
      Array(3).fill(expect.stringMatching(/^unexpected row: o000\d \| created/)),
    );
  });

  test('takes its data with CRLF, and no other data', async () => {
    const withEvents = (from, to) =>
      openLab({ ...files, 'data/dedup_events.csv': changed(labText(dedup, 'data/dedup_events.csv'), from, to) });
    expect(await check(withEvents(/\n/g, '\r\n'), 'last', labText(dedup, 'last.sql'))).toEqual([]);
    await expect(check(withEvents('19200', '1'), 'last', '')).rejects.toThrow('exported for other data');
  });

  test('cannot make references, and says why', async () => {
    await expect(referenceFiles(exported)).rejects.toThrow('exported without its solutions');
  });
});

test.each([dedup, rides])('in a workspace of $manifest.title, starters fail and solutions pass', async (lab) => {
  const { starters, given } = await workspaceFor({ ...lab, data: await drawData(lab, '7') });
  const own = Object.entries(given).flatMap(([path, content]) =>
    path.startsWith('.lab/') ? [[path.slice(5), content]] : [],
  );
  const exported = openLab(Object.fromEntries(own));
  for (const { name } of sqlSteps(lab.manifest)) {
    expect(codesOf(await check(exported, name, textIn(starters[`${name}.sql`])))).toBe('no-statement');
    expect(await check(exported, name, labText(lab, `${name}.sql`))).toEqual([]);
  }
});

describe('drawn data', () => {
  test('follows from the seed alone', async () => {
    expect(await drawData(rides, '1')).toEqual({
      'rides.csv': labText(rides, 'data/rides.csv'),
      'tariffs.csv': labText(rides, 'data/tariffs.csv'),
    });
    expect(await drawData(rides, '2')).not.toEqual(await drawData(rides, '1'));
  });

  test.each(['0', '1', '2', '3', '4'])("has the lab's character, with seed %s", async (seed) => {
    const data = await drawData(dedup, seed);
    const rowsOf = (name) => textIn(data[name]).trimEnd().split('\n');
    const lines = rowsOf('dedup_events.csv');
    const events = lines.filter((line, i) => line !== lines[i - 1]).map((line) => line.split(','));
    expect(lines.length - events.length).toBeGreaterThan(10);
    expect(events.every((event, i) => i === 0 || event[3] > events[i - 1][3])).toBe(true);
    const perOrder = new Map();
    for (const [order] of events) perOrder.set(order, (perOrder.get(order) ?? 0) + 1);
    expect([perOrder.size, ...new Set([...perOrder.values()].sort())]).toEqual([240, 1, 2, 3, 4]);

    const totals = {};
    for (const [, category, product, qty] of rowsOf('dedup_sales.csv').map((line) => line.split(','))) {
      totals[category] ??= {};
      totals[category][product] = (totals[category][product] ?? 0) + Number(qty);
    }
    for (const products of Object.values(totals)) {
      expect(
        new Set(
          Object.values<number>(products)
            .sort((a, b) => b - a)
            .slice(0, 4),
        ).size,
      ).toBe(4);
    }
  });
});
