import type { Constant, RangeEnd, ValueRange } from '../../sql/expression.js';
import type { Value } from '../../sql/values.js';

export type Compare = (a: Value, b: Value) => number;

export function rangesOfComparison(operator: string, { value, written }: Constant): ValueRange[] {
  const end = { value, written, included: operator.includes('=') };
  if (operator === '=') return [{ low: end, high: end }];
  if (operator === '<>') return [{ high: end }, { low: end }];
  return [operator.startsWith('<') ? { high: end } : { low: end }];
}

/** Ordered and disjoint. */
export function unionOf(ranges: readonly ValueRange[], compare: Compare): ValueRange[] {
  const merged: ValueRange[] = [];
  for (const range of ranges.toSorted((a, b) => compareStarts(a, b, compare))) {
    const last = merged.at(-1);
    if (!last || leavesGap(last, range, compare)) merged.push(range);
    else if (endsLater(range, last, compare)) merged[merged.length - 1] = { low: last.low, high: range.high };
  }
  return merged;
}

export function complementOf(ranges: readonly ValueRange[]): ValueRange[] {
  const flip = (end: ValueRange['low']): ValueRange['low'] => end && { ...end, included: !end.included };
  const gaps: ValueRange[] = [];
  let low: ValueRange['low'];
  for (const range of ranges) {
    if (range.low) gaps.push({ low, high: flip(range.low) });
    if (!range.high) return gaps;
    low = flip(range.high);
  }
  return [...gaps, { low }];
}

export function isPoint({ low, high }: ValueRange): boolean {
  return low !== undefined && high !== undefined && low.value === high.value;
}

export function isEverything(ranges: readonly ValueRange[]): boolean {
  return ranges.length === 1 && !ranges[0].low && !ranges[0].high;
}

/** The values left out, if the ranges hold all but some single values. */
export function excludedPoints(ranges: readonly ValueRange[]): RangeEnd[] | undefined {
  const gaps = complementOf(ranges);
  return gaps.length > 0 && gaps.every(isPoint) ? gaps.flatMap((gap) => gap.low ?? []) : undefined;
}

function compareStarts(a: ValueRange, b: ValueRange, compare: Compare): number {
  if (!a.low || !b.low) return Number(!!a.low) - Number(!!b.low);
  return compare(a.low.value, b.low.value) || Number(b.low.included) - Number(a.low.included);
}

function leavesGap(first: ValueRange, second: ValueRange, compare: Compare): boolean {
  if (!first.high || !second.low) return false;
  const order = compare(first.high.value, second.low.value);
  return order < 0 || (order === 0 && !first.high.included && !second.low.included);
}

function endsLater(a: ValueRange, b: ValueRange, compare: Compare): boolean {
  if (!a.high || !b.high) return !!b.high;
  const order = compare(a.high.value, b.high.value);
  return order > 0 || (order === 0 && a.high.included);
}
