import fc from 'fast-check';
import { expect, test } from 'vitest';
import { likeMatcher } from '../../src/sql/text/like.js';

function matches(text: string[], [first, ...rest]: string[]): boolean {
  if (first === undefined) return text.length === 0;
  if (first === '%') return matches(text, rest) || (text.length > 0 && matches(text.slice(1), [first, ...rest]));
  return text.length > 0 && (first === '_' || first === text[0]) && matches(text.slice(1), rest);
}

test('LIKE agrees with its definition', () => {
  const of = (...characters: string[]) => fc.array(fc.constantFrom(...characters), { maxLength: 6 });
  fc.assert(
    fc.property(of('a', 'a', '.', '😀', '\n'), of('a', '.', '😀', '%', '%', '_'), (text, pattern) => {
      expect(likeMatcher(pattern.join(''))(text.join(''))).toBe(matches(text, pattern));
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('a pattern that would never finish by backtracking is answered', () => {
  expect(likeMatcher(`${'%a'.repeat(40)}%b`)('a'.repeat(10_000))).toBe(false);
});
