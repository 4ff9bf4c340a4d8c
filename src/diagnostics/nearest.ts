import { distance } from 'fastest-levenshtein';

/** The candidate that `name` most likely misspells, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    const apart = distance(name.toLowerCase(), candidate.toLowerCase());
    if (apart < bestDistance && apart < name.length) [best, bestDistance] = [candidate, apart];
  }
  return best;
}
