import { isApproximate, isText, type SqlType } from './types.js';
import type { Value } from './values.js';

export type Comparator = (a: Value, b: Value) => number;

/** Orders two values of one type, neither of them NULL. */
export function comparator(type: SqlType): Comparator {
  return (isText(type) ? compareText : isApproximate(type) ? compareDoubles : compareExact) as Comparator;
}

function compareExact(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** NaN comes last, so that the order is total. */
function compareDoubles(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}

/** By code point, as Flink orders UTF-8 bytes. JavaScript's own order puts emoji before U+E000 to U+FFFF. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    const left = a.charCodeAt(at);
    const right = b.charCodeAt(at);
    if (left !== right) return rankOfUnit(left) < rankOfUnit(right) ? -1 : 1;
  }
  return a.length < b.length ? -1 : 1;
}

function rankOfUnit(unit: number): number {
  return unit >= 0xd800 && unit < 0xe000 ? unit + 0x10000 : unit;
}
