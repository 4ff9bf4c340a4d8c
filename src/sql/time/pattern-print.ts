import { fail } from '../../diagnostics/diagnostic.js';
import { values } from '../../diagnostics/values.js';
import { type CalendarDate, DAY, dateOf, dayOfYear, HOUR, MINUTE, SECOND, weekday, weekOf } from './calendar.js';
import { DAY_NAMES, type Dialect, MONTH_NAMES, type PatternField, refuseField, splitPattern } from './pattern.js';
import { padded } from './print.js';

interface Moment {
  readonly date: CalendarDate;
  readonly days: number;
  /** Since midnight. */
  readonly millis: number;
  readonly nanos: number;
  readonly offset: number;
}

const hourOf = ({ millis }: Moment): number => Math.floor(millis / HOUR);
const nanoOfSecond = ({ millis, nanos }: Moment): number => (millis % SECOND) * 1e6 + nanos;

const NUMBERS: Readonly<Record<string, (moment: Moment) => number>> = {
  y: ({ date }) => date.year,
  Y: ({ days }) => weekOf(days, 'us').year,
  Q: ({ date }) => Math.ceil(date.month / 3),
  M: ({ date }) => date.month,
  w: ({ days }) => weekOf(days, 'us').week,
  W: ({ date, days }) => Math.ceil((date.day + 6 - weekday(days)) / 7),
  D: ({ days }) => dayOfYear(days),
  d: ({ date }) => date.day,
  e: ({ days }) => weekday(days) + 1,
  u: ({ days }) => weekday(days) || 7,
  H: hourOf,
  k: (moment) => hourOf(moment) || 24,
  K: (moment) => hourOf(moment) % 12,
  h: (moment) => hourOf(moment) % 12 || 12,
  m: ({ millis }) => Math.floor(millis / MINUTE) % 60,
  s: ({ millis }) => Math.floor(millis / SECOND) % 60,
  S: ({ millis }) => millis % SECOND,
  A: ({ millis }) => millis,
  n: nanoOfSecond,
};

const MODERN_SYNONYMS: Readonly<Record<string, string>> = { u: 'y', q: 'Q', c: 'e' };

function fieldPrinter(field: PatternField, dialect: Dialect): (moment: Moment) => string {
  const { width } = field;
  const isModern = dialect === 'modern';
  const letter = field.letter === 'L' ? 'M' : (isModern && MODERN_SYNONYMS[field.letter]) || field.letter;
  const sized = (name: string): string => (width < 4 ? name.slice(0, 3) : width === 5 && isModern ? name[0] : name);
  if (letter === 'M' && width > 2) return ({ date }) => sized(MONTH_NAMES[date.month - 1]);
  if (letter === 'E' || (letter === 'e' && width > 2)) return ({ days }) => sized(DAY_NAMES[weekday(days)]);
  if (letter === 'a') return (moment) => (hourOf(moment) < 12 ? 'AM' : 'PM');
  if (letter === 'G' && width < 4) return ({ date }) => (date.year > 0 ? 'AD' : 'BC');
  if (letter === 'S' && isModern) return (moment) => padded(nanoOfSecond(moment), 9).slice(0, width);
  if ('ZXx'.includes(letter)) return isModern ? refuseOffset() : ({ offset }) => printOffset(offset, field);
  const numberOf = NUMBERS[letter];
  if (!numberOf || (letter === 'Q' && width > 3)) refuseField(field);
  if (letter === 'Q' && width === 3) return (moment) => `Q${numberOf(moment)}`;
  if ('yY'.includes(letter) && width === 2) return (moment) => padded(numberOf(moment) % 100, 2);
  return (moment) => padded(numberOf(moment), width);
}

function refuseOffset(): never {
  const reason = 'java.time.temporal.UnsupportedTemporalTypeException: Unsupported field: OffsetSeconds';
  const fix = "Write the zone as text, in doubled quotes: ''Z''.";
  return fail(values.badArgumentValue(undefined, reason, 'DATE_FORMAT prints a wall clock, which has no offset.', fix));
}

function printOffset(offset: number, { letter, width }: PatternField): string {
  if (letter === 'X' && offset === 0) return 'Z';
  const minutes = Math.floor(Math.abs(offset) / MINUTE);
  const hours = (offset < 0 ? '-' : '+') + padded(Math.floor(minutes / 60), 2);
  if (letter === 'X' && width === 1) return hours;
  return hours + (letter === 'X' && width > 2 ? ':' : '') + padded(minutes % 60, 2);
}

/** Prints a wall clock, which is `offset` milliseconds ahead of UTC. Names are English. */
export type PatternPrinter = (local: number, nanos: number, offset: number) => string;

export function patternPrinter(pattern: string, dialect: Dialect): PatternPrinter {
  const parts = splitPattern(pattern, dialect).map((part) =>
    typeof part === 'string' ? part : fieldPrinter(part, dialect),
  );
  return (local, nanos, offset) => {
    const days = Math.floor(local / DAY);
    const moment: Moment = { date: dateOf(days), days, millis: local - days * DAY, nanos, offset };
    let text = '';
    for (const part of parts) text += typeof part === 'string' ? part : part(moment);
    return text;
  };
}
