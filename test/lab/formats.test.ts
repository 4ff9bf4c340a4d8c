import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { FORMATS } from '../../src/lab/formats/index.js';
import { check, dedup } from './support.js';

const NAME = '=SUM(A1);@x,"a" <b>&%0A\n::error::x\u001b[2J';
const findings = await check(dedup, 'last', 'SELECT `<i>&]]>%0A\u0001\n::warning::y` FROM events;');
const steps = [
  { name: 'first', maxPoints: 2, findings: [] },
  { name: 'last', maxPoints: 3, findings },
];
const one = { command: 'grade', submissions: [{ folder: NAME, steps }] } as const;
const two = {
  ...one,
  submissions: [...one.submissions, { folder: 'kim', steps: [{ ...steps[0] }, { ...steps[1], findings: [] }] }],
};

test('JSON has points only for grade, and folders only for a class', () => {
  const keys = ['code', 'file', 'line', 'column', 'message', 'expected', 'found', 'fix', 'details'];
  const checked = JSON.parse(FORMATS.json({ ...one, command: 'check' }, false));
  expect(checked).toEqual({
    version: 1,
    passed: false,
    steps: [
      { name: 'first', passed: true, findings: [] },
      { name: 'last', passed: false, findings: [expect.objectContaining({ file: 'last.sql', line: 1, column: 8 })] },
    ],
  });
  expect(Object.keys(checked.steps[1].findings[0])).toEqual(keys);
  expect(JSON.parse(FORMATS.json(one, false))).toMatchObject({
    points: 2,
    maxPoints: 5,
    steps: [{ points: 2 }, { points: 0 }],
  });
  expect(JSON.parse(FORMATS.json(two, false)).submissions).toMatchObject([
    { folder: NAME },
    { folder: 'kim', passed: true, points: 5 },
  ]);
});

test('text holds no control character, and no line that CI would take for a command', () => {
  const text = FORMATS.text(two, false);
  expect(text).not.toMatch(/(?!\n)\p{Cc}|^\s*::/mu);
  expect(text).toContain('Folder kim: 2 of 2 steps passed, 5 of 5 points');
});

test('a workflow command stays on its line, and its properties hold no separator', () => {
  const [error, notice, end] = FORMATS.github(one, false).split('\n');
  const [, properties, message] = /^::error (.*?)::(.*)$/.exec(error);
  const values = Object.fromEntries(
    properties.split(',').map((pair) => /^(\w+)=(.*)$/.exec(pair).slice(1).map(decodeURIComponent)),
  );
  expect(values).toEqual({ file: `${NAME}/last.sql`, line: '1', col: '8', title: `last (${findings[0].code})` });
  expect(decodeURIComponent(message).split('\n')[0]).toBe(findings[0].message);
  expect([notice.startsWith('::notice '), end]).toEqual([true, '']);
});

test('JUnit XML has no markup but its own', () => {
  const xml = FORMATS.junit(two, false);
  expect([...xml.matchAll(/<(\/?[\w?]*)/g)].map(([, tag]) => tag).join(' ')).toBe(
    '?xml testsuites testsuite testcase testcase failure /failure /testcase /testsuite testsuite testcase testcase /testsuite /testsuites',
  );
  expect(xml).not.toMatch(/&(?!(amp|lt|gt|quot|#\d+);)|(?!\n)\p{Cc}|\]\]>/u);
  expect(xml).toContain('<testsuites name="flinklet grade" tests="4" failures="1" errors="0">');
});

test('Gradescope is told that every output is text', () => {
  expect(JSON.parse(FORMATS.gradescope(one, false))).toMatchObject({
    score: 2,
    output_format: 'text',
    tests: [
      { name: 'first', status: 'passed', score: 2, max_score: 2, output_format: 'text' },
      {
        name: 'last',
        status: 'failed',
        score: 0,
        max_score: 3,
        output_format: 'text',
        output: expect.stringContaining('<i>'),
      },
    ],
  });
});

test('a folder in the CSV is never a formula', () => {
  expect(parse(FORMATS.csv(two, false))).toEqual([
    ['folder', 'passed', 'points', 'max_points', 'first', 'last', 'findings'],
    [`'${NAME}`, 'false', '2', '5', '2', '0', `last: ${findings[0].code}`],
    ['kim', 'true', '5', '5', '2', '3', ''],
  ]);
});
