import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { OverWindow } from '../../planner/terms.js';
import { scaleOf } from '../../sql/decimal.js';
import type { Constant, FrameBound } from '../../sql/expression.js';
import { DAY } from '../../sql/time/calendar.js';
import { type Column, isTimestamp, type SqlType } from '../../sql/types.js';
import type { ExactInteger, Row } from '../../sql/values.js';
import type { Place } from './functions.js';

export interface FramedPlace extends Place {
  /** The position after its last peer. */
  readonly afterPeers: number;
  /** The number of rows so far. */
  readonly size: number;
}

/** One end of a row's frame: its first position, or the one after its last. It never lies before `previous`. */
export type Bound = (place: FramedPlace, row: Row, previous: number) => number;

export function isUnbounded({ side, distance }: FrameBound): boolean {
  return side !== 'CURRENT ROW' && !distance;
}

export function compileBound(window: OverWindow, end: 'from' | 'to', input: readonly Column[]): Bound {
  const bound = window.frame[end];
  const { side, distance } = bound;
  if (isUnbounded(bound)) return side === 'PRECEDING' ? () => 0 : (place) => place.size;
  const sign = side === 'PRECEDING' ? -1 : 1;
  if (window.frame.unit === 'ROWS') {
    const shift = sign * Number(distance?.value ?? 0) + (end === 'to' ? 1 : 0);
    return (place) => Math.max(0, Math.min(place.position + shift, place.size));
  }
  if (!distance) return end === 'from' ? (place) => place.firstPeer : (place) => place.afterPeers;

  const [{ column, descending, nullsFirst }] = window.orderBy;
  const limit = sign * inUnitsOf(input[column].type, distance);
  const nullAhead = nullsFirst ? -Infinity : Infinity;
  /** How far one value lies after another in the order. NULLs lie at one place, infinitely far from the rest. */
  const ahead = (value: ExactInteger | null, of: ExactInteger | null): ExactInteger => {
    if (value === of) return 0;
    if (value === null || of === null) return value === null ? nullAhead : -nullAhead;
    return descending ? difference(of, value) : difference(value, of);
  };
  return (place, row, previous) => {
    for (let position = previous; ; position++) {
      const other = place.rowAt(position);
      if (!other) return position;
      const reached = ahead(other[column] as ExactInteger | null, row[column] as ExactInteger | null);
      if (end === 'from' ? reached >= limit : reached > limit) return position;
    }
  };
}

function difference(a: ExactInteger, b: ExactInteger): ExactInteger {
  return typeof a === 'number' && typeof b === 'number' ? a - b : BigInt(a) - BigInt(b);
}

/** A distance, in the units in which values of the order column are held. */
function inUnitsOf(type: SqlType, distance: Constant): number {
  if (distance.type.name === 'INTERVAL_YEAR_MONTH') {
    fail(general.notSupported(distance.range, 'A RANGE frame of months or years', 'Give the distance in days.'));
  }
  const amount = Number(distance.value);
  if (distance.type.name === 'INTERVAL_DAY_TIME' && type.name === 'DATE') return amount / DAY;
  if (isTimestamp(type)) return type.precision > 3 ? amount * 1e6 : amount;
  return (amount * 10 ** scaleOf(type)) / 10 ** scaleOf(distance.type);
}
