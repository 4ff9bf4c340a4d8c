// Hides that timestamps count milliseconds up to precision 3, and nanoseconds beyond.
import { add, divideRounded, multiply, powerOfTen, subtract } from '../integers.js';
import type { TimestampType } from '../types.js';
import type { ExactInteger } from '../values.js';
import { modulo } from './calendar.js';
import { zoneNamed } from './zone.js';

const NANOS_PER_MILLI = 1_000_000;

export function millisOf(value: ExactInteger, precision: number): number {
  return (precision <= 3 ? value : divideRounded(value, NANOS_PER_MILLI, 'floor')) as number;
}

/** The nanoseconds past the last whole millisecond. */
export function nanosOf(value: ExactInteger, precision: number): number {
  return precision <= 3 ? 0 : (subtract(value, multiply(millisOf(value, precision), NANOS_PER_MILLI)) as number);
}

/** Drops the digits past the precision. */
export function timestampOf(millis: number, nanos: number, precision: number): ExactInteger {
  if (precision === 3) return millis;
  if (precision < 3) return millis - modulo(millis, powerOfTen(3 - precision) as number);
  return add(multiply(millis, NANOS_PER_MILLI), nanos - (nanos % (powerOfTen(9 - precision) as number)));
}

export type TimestampChange = (value: ExactInteger) => ExactInteger;

/** Applies a function of milliseconds to timestamps of a precision, keeping their finer digits. */
export function onMillis(precision: number, change: (millis: number) => number): TimestampChange {
  if (precision <= 3) return change as TimestampChange;
  return (value) => timestampOf(change(millisOf(value, precision)), nanosOf(value, precision), precision);
}

/** The wall clock that a timestamp of either kind shows. */
export function localClock(type: TimestampType, timeZone: string): TimestampChange {
  return type.name === 'TIMESTAMP' ? (value) => value : onMillis(type.precision, zoneNamed(timeZone).toLocal);
}
