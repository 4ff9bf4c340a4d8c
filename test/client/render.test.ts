import { expect, test } from 'vitest';
import { renderDiagnostic } from '../../src/index.js';

function rangeOf(text, marked, name = 'q.sql') {
  const start = text.indexOf(marked);
  return { source: { name, text }, start, end: start + marked.length };
}

const base = { kind: 'rejected', code: 'some-code', message: 'The cause.' } as const;

test('the caret lines up under wide characters and tabs', () => {
  const at = rangeOf("SELECT 1;\r\n\tSELECT '주문', 金額 FROM t;\r\n", '金額');
  const related = [{ at: rangeOf('CREATE TABLE t (a INT);', 't ', 'ddl.sql'), message: 'defined here' }];
  expect(renderDiagnostic({ ...base, at, related, fix: 'The fix.' }, { colour: false })).toBe(
    `q.sql:2:15: error[some-code]: The cause.
    2 |     SELECT '주문', 金額 FROM t;
      |                    ^^^^
  ddl.sql:1:14: defined here
    1 | CREATE TABLE t (a INT);
      |              ^^
  fix: The fix.
`,
  );
});

test('a very long line is shown around the place', () => {
  const text = renderDiagnostic({ ...base, at: rangeOf(`${'a'.repeat(9999)}X${'b'.repeat(9999)}`, 'X') });
  const [, line, caret] = text.split('\n');
  expect(line.length).toBeLessThan(250);
  expect(line[caret.indexOf('^')]).toBe('X');
});

test('control characters in a cell do not reach the terminal', () => {
  const text = renderDiagnostic({ ...base, kind: 'hint', at: { file: 'a.csv', line: 7 }, message: "'\u001b[2J'" });
  expect(text).toBe("a.csv:7: hint[some-code]: '\\x1b[2J'\n");
});
