import { DAY, modulo } from '../time/calendar.js';
import { millisOf, nanosOf, timestampOf } from '../time/timestamps.js';
import { zoneNamed } from '../time/zone.js';
import { isTimestamp, type SqlType } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Conversion } from './conversion.js';

/** Reads any date, time or timestamp as the milliseconds of its wall clock. A TIME is on 1 January 1970. */
export function wallClockReader(type: SqlType, timeZone: string): (value: ExactInteger) => number {
  if (!isTimestamp(type)) return type.name === 'DATE' ? (days) => (days as number) * DAY : Number;
  if (type.name === 'TIMESTAMP') return (value) => millisOf(value, type.precision);
  const zone = zoneNamed(timeZone);
  return (value) => zone.toLocal(millisOf(value, type.precision));
}

/** The reverse of `wallClockReader`. */
export function wallClockWriter(type: SqlType, timeZone: string): (millis: number, nanos: number) => ExactInteger {
  if (type.name === 'TIME') return (millis) => timestampOf(modulo(millis, DAY), 0, type.precision);
  if (!isTimestamp(type)) return (millis) => Math.floor(millis / DAY);
  if (type.name === 'TIMESTAMP') return (millis, nanos) => timestampOf(millis, nanos, type.precision);
  const zone = zoneNamed(timeZone);
  return (millis, nanos) => timestampOf(zone.toInstant(millis), nanos, type.precision);
}

export function timeConversion(from: SqlType, to: SqlType, timeZone: string): Conversion {
  // Between instants there is no wall clock, which would lose the hour that occurs twice.
  const zone = from.name === to.name ? 'UTC' : timeZone;
  const [read, write] = [wallClockReader(from, zone), wallClockWriter(to, zone)];
  const precision = isTimestamp(from) ? from.precision : 0;
  return (value) => write(read(value as ExactInteger), nanosOf(value as ExactInteger, precision));
}
