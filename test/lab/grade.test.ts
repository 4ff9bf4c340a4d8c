import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeLog } from '../../src/lab/grading/log.js';
import { readTranscript } from '../../src/lab/grading/transcript.js';
import { textIn } from '../../src/lab/lab.js';
import { referenceFiles } from '../../src/lab/reference.js';
import { judgeStep } from '../../src/lab/submission.js';
import { runSql } from '../support/run.js';
import { changed, codesOf, dedup, labText, labWith, rides, submitted } from './support.js';

const stepNamed = (name, lab = dedup) => lab.manifest.steps.find((step) => step.name === name);

/** Grades a step of the complete submission, with some files replaced. */
function grade(step, files = {}) {
  return judgeStep(dedup, stepNamed(step), (name) => Buffer.from(files[name] ?? submitted(name)), 'grade');
}

const gradeEdited = (step, from, to, file = `${step}.out`) =>
  grade(step, { [file]: changed(submitted(file), from, to) });

test.each(dedup.manifest.steps.map(({ name }) => name))("Flink's own transcript passes %s", async (step) => {
  expect(await grade(step)).toEqual([]);
});

test.each([
  ['last', /\n/g, '\r\n'],
  ['last', /^/, '\ufeff'],
  ['last', /^\| -U.*\n/m, '$&2026-03-01 10:00:00,123 WARN  org.example.Client [] - | slow | +--+\n'],
  ['last', /^\| op.*\n/m, 'WARNING: An illegal reflective access operation has occurred\n$&'],
  [
    'last',
    'Flink SQL> ',
    '+------------+\n| table name |\n+------------+\n|     events |\n+------------+\n1 row in set\n\nFlink SQL> ',
  ],
  ['first', /^(\| \+I.*\n)(\| \+I.*\n)/m, '$2$1'],
  ['explain', /^ +\+- Exchange.*\n/m, '$&SLF4J: Defaulting to no-operation (NOP) logger\n'],
  ['explain', /\n/g, '\r\n'],
])('%s.out still passes with %s as %j', async (step, from, to) => {
  expect(await gradeEdited(step, from, to)).toEqual([]);
});

test.each([
  ['last', '19200', '19300', 'log-differs'],
  ['last', /^(\| -U.*\n)(\| \+U.*\n)/m, '$2$1', 'log-differs'],
  ['last', /^\| -U.*\n\| \+U.*\n/m, '', 'log-edited'],
  ['last', /^\| -U.*\n\| \+U.*\n([\s\S]*)1004 rows/m, '$11002 rows', 'log-differs'],
  ['last', /^\| -U[\s\S]*/m, '', 'log-cut-off'],
  ['last', /^\| -U[\s\S]*/m, '[ERROR] Could not execute SQL statement. Reason:\njava.io.IOException', 'log-has-error'],
  ['last', /^[\s\S]*$/, 'I ran it.', 'log-lacks-result'],
  ['last', /^[\s\S]*$/, '$&$&', 'log-lacks-result'],
  ['last', /^[\s\S]*$/, ' \n', 'empty-file'],
  ['first', 'o0240', 'o0239', 'log-differs'],
  ['count', '622', '623', 'log-differs'],
  ['explain', 'LastRow', 'FirstRow', 'saved-plan-differs'],
  ['explain', '[I,UA,D]', '[I]', 'saved-plan-differs'],
  ['explain', /^\+- Deduplicate.*\n/m, '', 'saved-plan-differs'],
])('%s.out fails with %s as %j', async (step, from, to, code) => {
  expect(codesOf(await gradeEdited(step, from, to))).toBe(code);
});

test('an edited row is placed on its line', async () => {
  const [finding] = await gradeEdited('first', '15300', '15400');
  expect(finding).toMatchObject({ file: 'first.out', line: 13, expected: '| +I | o0002 | created | 15300 |' });
});

test("another step's log is named as that", async () => {
  const [finding] = await grade('last', { 'last.out': submitted('first.out') });
  expect(finding).toMatchObject({ code: 'log-of-other-step', found: 'the output of first.sql' });
});

test('a right log does not save a wrong script', async () => {
  expect(codesOf(await grade('last', { 'last.sql': submitted('first.sql') }))).toBe('wrong-keep');
});

test.each(['last.out', 'last.sql', 'ddl.sql'])('%s in UTF-16 is named as that', async (file) => {
  const findings = await grade('last', { [file]: Buffer.from(`\ufeff${submitted(file)}`, 'utf16le') });
  expect(findings).toMatchObject([{ code: 'saved-as-utf16', file }]);
});

test('a narrower column passes only while it cuts nothing', async () => {
  const outputAt = async (width) => {
    const settings = { 'table.display.max-column-width': width };
    return (await runSql(submitted('first.sql'), { ddl: labText(dedup, 'ddl.sql'), files: dedup.files, settings }))
      .text;
  };
  expect(await grade('first', { 'first.out': await outputAt('8') })).toEqual([]);
  expect(codesOf(await grade('first', { 'first.out': await outputAt('6') }))).toBe('log-differs');
});

test.each([
  [
    'awkward cells',
    "SELECT '주문 | ' || area || REPEAT('가', km) AS a, 'x' || CHR(10) || '| y' AS b, NULLIF(km, 7) AS c FROM rides;",
  ],
  [
    'no rows',
    "SELECT * FROM rides WHERE km < 0;\nSET 'execution.runtime-mode' = 'batch';\nSELECT * FROM rides WHERE km < 0;",
  ],
  ['an INSERT', "CREATE TABLE t (km INT) WITH ('connector' = 'blackhole');\nINSERT INTO t SELECT km FROM rides;"],
  [
    'a cut header',
    "SET 'execution.runtime-mode' = 'batch';\nSELECT COUNT(*) AS `승차 건수`, MAX(km) AS the_longest_ride_of_the_whole_morning_in_km FROM rides;",
  ],
])('the reference output with %s passes, and another text does not', async (_, solution) => {
  const lab = labWith(rides, solution);
  const judge = (text) => judgeLog(lab, stepNamed('q', lab), { name: 'q.out', text });
  expect(await judge(textIn((await referenceFiles(lab))['q.out']))).toBeUndefined();
  expect((await judge('done.'))?.code).toBe('log-lacks-result');
});

test('where two inputs race, only the final table must match', async () => {
  const lab = labWith(rides, 'SELECT ride_id, per_km FROM rides r LEFT JOIN tariffs t ON r.area = t.area;');
  const log = textIn((await referenceFiles(lab))['q.out']);
  const withRows = (...ops) => {
    const [row] = / \| +r060 \|.*\n/.exec(log);
    const padded = row.replace(/ {2}\d{4}(?= \|\n)| {3}\d{3}(?= \|\n)/, '<NULL>');
    const text = log.replace(/^\| \+I/m, `${ops.map((op) => `| ${op}${padded}`).join('')}$&`);
    return {
      name: 'q.out',
      text: text.replace(/total of (\d+)/, (_, total) => `total of ${Number(total) + ops.length}`),
    };
  };
  expect(await judgeLog(lab, stepNamed('q', lab), withRows('+I', '-D'))).toBeUndefined();
  expect((await judgeLog(lab, stepNamed('q', lab), withRows('+I')))?.code).toBe('log-differs');
  expect((await judgeLog(lab, stepNamed('q', lab), withRows('-D', '+I')))?.code).toBe('log-differs');
});

describe('the report', () => {
  test.each([
    ['622', '"622"', ''],
    ['"n_rows"', '"name": "Kim", "n_rows"', ''],
    ['382', '764', 'report-field-wrong'],
    ['382', '[382]', 'report-field-wrong'],
    ['"poems"', '"Poems"', 'report-field-wrong'],
    ['382', 'null', 'report-field-missing'],
    ['"poems"', '"poems",', 'report-not-json'],
    [/^[\s\S]*$/, '[]', 'report-not-json'],
  ])('with %s as %s', async (from, to, codes) => {
    expect(codesOf(await gradeEdited('report', from, to, 'report.json'))).toBe(codes);
  });

  test('has a wrong field placed at its name', async () => {
    const findings = await gradeEdited('report', '47', '48', 'report.json');
    expect(findings).toMatchObject([{ file: 'report.json', line: 5, column: 3, expected: '47', found: '48' }]);
  });
});

describe('the transcript reader', () => {
  const PIECES = [
    '\n',
    '| ',
    ' |',
    '+',
    '+--+',
    '\u001b[',
    '\r',
    '\0',
    '\ud800',
    'Received a total of 9 rows',
    'Empty set',
    'Flink SQL> ',
    '[ERROR] Could not execute',
    '== Optimized',
  ];
  const mutation = fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.nat(300), fc.constantFrom('', ...PIECES));

  test('ends every mutated transcript in a verdict', async () => {
    const steps = fc.constantFrom('count', 'first', 'explain');
    const property = fc.asyncProperty(
      steps,
      fc.array(mutation, { minLength: 1, maxLength: 6 }),
      async (step, mutations) => {
        const text = mutations.reduce(
          (before, [share, removed, piece]) => {
            const at = Math.floor(share * before.length);
            return before.slice(0, at) + piece + before.slice(at + removed);
          },
          submitted(`${step}.out`),
        );
        const finding = await judgeLog(dedup, stepNamed(step), { name: 'x.out', text });
        if (!finding) return;
        expect(finding.line).toBeLessThanOrEqual(text.split('\n').length);
        expect(finding.message + finding.expected + finding.found).not.toMatch(/\p{Cc}/u);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test.each([...PIECES, '-', ' '])('reads a long run of %j', (piece) => {
    expect(readTranscript(piece.repeat(100_000)).tables.length).toBeLessThan(2);
  });
});
