import { expect, test } from 'vitest';
import { completions } from '../../src/cli/shell/completion.js';
import { entriesFor } from '../../src/cli/shell/history.js';

const relations = [
  { name: 'events', columns: [{ name: 'status' }, { name: 'value' }] },
  { name: 'sales', columns: [{ name: 'sale_id' }] },
];

test.each([
  ['SEL', ['SELECT']],
  ['sel', ['select']],
  ['SELECT * FROM ', ['events', 'sales']],
  ['SELECT * FROM s', ['sales']],
  ['SELECT * FROM events e\nWHERE e.', ['`value`', 'status']],
  ['SELECT sal', ['sale_id', 'sales']],
  ['SELECT `v', ['`value`']],
])('completes %j', (typed, expected) => {
  expect(completions(typed, relations)[0]).toEqual(expected);
});

test('history holds a statement as one entry, unless that would change it', () => {
  expect(entriesFor(['SELECT a', '  FROM t;'])).toEqual(['SELECT a FROM t;']);
  expect(entriesFor(['SELECT a -- why', 'FROM t;'])).toHaveLength(2);
  expect(entriesFor(["SELECT 'a", "b';"])).toHaveLength(2);
});
