import { expect, test } from 'vitest';
import { compareModeOf, firstDifference } from './compare.js';

const table = (...rows) => ['+--+', '| op | n |', '+--+', ...rows.map((row) => `| ${row} |`), '+--+'].join('\n');
const failure = (reason) => `[ERROR] Could not execute SQL statement. Reason:\n${reason}`;
const SYNTAX = 'org.apache.flink.sql.parser.impl.ParseException';

test.each([
  ['exact', table('+I | 1', '+I | 2'), table('+I | 2', '+I | 1'), false],
  ['exact', table('+I | 1'), `${table('+I | 1')}\nmore`, false],
  ['exact', failure('a\nb'), failure('a\nc'), true],
  ['exact', failure('a'), failure('b'), false],
  ['exact', failure(`${SYNTAX}: a`), failure(`${SYNTAX}: b`), true],
  ['exact', `+${'-'.repeat(300)}+`, `+${'-'.repeat(301)}+`, false],
  ['rows', table('+I | 1', '+I | 2'), table('+I | 2', '+I | 1'), true],
  ['rows', table('+I | 1', '+I | 1'), table('+I | 1'), false],
  ['final', table('+I | 1', '-U | 1', '+U | 2'), table('+I | 2'), true],
  ['final', table('+I | 2'), table('-D | 1', '+I | 2'), false],
  ['error', failure('a'), failure('b'), true],
  ['error', `[INFO] Execute statement succeeded.\n${failure('a')}`, failure('a'), false],
])('comparison %#, in %s mode', (mode, flink, ours, agrees) => {
  expect(firstDifference(mode, flink, ours) === undefined).toBe(agrees);
});

test('a script names its mode, and a misspelt one is refused', () => {
  expect(compareModeOf('SELECT 1;')).toBe('exact');
  expect(compareModeOf('-- A comment.\n-- compare: rows\nSELECT 1;')).toBe('rows');
  expect(() => compareModeOf('-- compare: row')).toThrow('Unknown compare mode');
});
