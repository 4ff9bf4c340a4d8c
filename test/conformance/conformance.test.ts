import { describe, expect, test } from 'vitest';
import { allCases, KNOWN_GAPS, runCase } from './cases.js';

const cases = allCases();

describe('matches Flink', () => {
  for (const recorded of cases.filter(({ id }) => !(id in KNOWN_GAPS))) {
    test(recorded.id, async () => {
      expect((await runCase(recorded)).problem).toBeUndefined();
    });
  }
});

describe('known gaps', () => {
  test('name cases that exist, each with a reason', () => {
    const ids = new Set(cases.map(({ id }) => id));
    expect(Object.entries(KNOWN_GAPS).filter(([id, reason]) => !ids.has(id) || reason === '')).toEqual([]);
  });

  for (const recorded of cases.filter(({ id }) => id in KNOWN_GAPS)) {
    test(`${recorded.id} still differs`, async () => {
      expect((await runCase(recorded)).problem, 'It passes now: take it off known-gaps.json.').toBeDefined();
    });
  }
});
