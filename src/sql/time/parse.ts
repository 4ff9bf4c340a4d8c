// The standard spellings of dates and times. Each parser gives undefined for text that it cannot read.
import type { ExactInteger } from '../values.js';
import { DAY, daysInMonth, daysOf, HOUR, MINUTE, SECOND } from './calendar.js';
import { timestampOf } from './timestamps.js';

/** NaN, which fails every comparison, unless all are digits. */
function digitsAt(text: string, start: number, end: number): number {
  let value = start < end ? 0 : Number.NaN;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (!(digit >= 0 && digit <= 9)) return Number.NaN;
    value = value * 10 + digit;
  }
  return value;
}

/** The nanoseconds in the optional fraction that runs from `start` to the end. */
function fractionAt(text: string, start: number): number {
  const digits = text.length - start - 1;
  if (digits <= 0) return digits < 0 || text[start] === '.' ? 0 : Number.NaN;
  if (text[start] !== '.' || digits > 9) return Number.NaN;
  let nanos = digitsAt(text, start + 1, text.length);
  for (let missing = 9 - digits; missing > 0; missing--) nanos *= 10;
  return nanos;
}

function checkedDays(year: number, month: number, day: number): number {
  const exists = month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysInMonth(year, month));
  return exists ? daysOf(year, month, day) : Number.NaN;
}

function checkedMillis(hour: number, minute: number, second: number): number {
  return hour < 24 && minute < 60 && second < 60 ? hour * HOUR + minute * MINUTE + second * SECOND : Number.NaN;
}

function joined(millis: number, nanos: number, precision: number): ExactInteger | undefined {
  if (Number.isNaN(millis + nanos)) return undefined;
  return timestampOf(millis + Math.floor(nanos / 1e6), nanos % 1e6, precision);
}

/** Exactly `yyyy-MM-dd HH:mm:ss[.fraction]`, on a day that exists: the form of data files. */
export function parseTimestamp(text: string, precision: number, separator = ' '): ExactInteger | undefined {
  if (text[4] !== '-' || text[7] !== '-' || text[10] !== separator || text[13] !== ':' || text[16] !== ':') {
    return undefined;
  }
  const days = checkedDays(digitsAt(text, 0, 4), digitsAt(text, 5, 7), digitsAt(text, 8, 10));
  const millis = checkedMillis(digitsAt(text, 11, 13), digitsAt(text, 14, 16), digitsAt(text, 17, 19));
  return joined(days * DAY + millis, fractionAt(text, 19), precision);
}

/** `yyyy-M-d`, on a day that exists. */
export function parseDate(text: string): number | undefined {
  const dash = text.indexOf('-', 5);
  if (text[4] !== '-' || dash < 0 || dash > 7 || text.length > dash + 3) return undefined;
  const days = checkedDays(digitsAt(text, 0, 4), digitsAt(text, 5, dash), digitsAt(text, dash + 1, text.length));
  return Number.isNaN(days) ? undefined : days;
}

/** `HH:mm[:ss[.fraction]]`. */
export function parseTime(text: string, precision = 3): number | undefined {
  const hasSeconds = text.length > 5;
  if (text[2] !== ':' || (hasSeconds && text[5] !== ':')) return undefined;
  const millis = checkedMillis(digitsAt(text, 0, 2), digitsAt(text, 3, 5), hasSeconds ? digitsAt(text, 6, 8) : 0);
  return joined(millis, fractionAt(text, 8), Math.min(precision, 3)) as number | undefined;
}

/** What CAST reads: a date alone will do, fields may have one digit, and 30 February is the month's last day. */
export function parseLooseTimestamp(text: string, precision: number): ExactInteger | undefined {
  const strict = parseTimestamp(text, precision);
  if (strict !== undefined) return strict;
  const match = /^(\d{4})-(\d\d?)-(\d\d?)(?: (\d\d?):(\d\d?):(\d\d?)(\.\d*)?)?$/.exec(text);
  if (!match) return undefined;
  const [year, month, day, hour, minute, second] = match.slice(1, 7).map((field) => Number(field ?? 0));
  const days = checkedDays(year, month, day > 31 ? day : Math.min(day, daysInMonth(year, month)));
  const millis = hour === 24 && minute + second === 0 ? DAY : checkedMillis(hour, minute, second);
  return joined(days * DAY + millis, fractionAt(match[7] ?? '', 0), precision);
}

/** What CAST reads: the day, or the month too, may be missing, and anything after a space is ignored. */
export function parseLooseDate(text: string): number | undefined {
  const [, year, month = 1, day = 1] = /^ ?(\d{1,4})(?:-(\d+)(?:-(\d+))?)?(?: |$)/.exec(text) ?? [];
  const days = checkedDays(Number(year), Number(month), Number(day));
  return Number.isNaN(days) ? undefined : days;
}

/** What CAST reads: the seconds, or the minutes too, may be missing. */
export function parseLooseTime(text: string, precision: number): number | undefined {
  const [, hour, minute = 0, second = 0, fraction = ''] =
    /^(\d+)(?::(\d+)(?::(\d+)(\.\d+)?)?)?$/.exec(text.trim()) ?? [];
  const millis = checkedMillis(Number(hour), Number(minute), Number(second));
  return joined(millis, fractionAt(fraction, 0), Math.min(precision, 3)) as number | undefined;
}
