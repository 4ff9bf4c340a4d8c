import { fail } from '../../diagnostics/diagnostic.js';
import { validationException } from '../../diagnostics/flink-errors.js';
import { general } from '../../diagnostics/general.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { types } from '../../diagnostics/types.js';
import { wallClockReader, wallClockWriter } from '../casts/times.js';
import type { EvaluationContext } from '../evaluation.js';
import { type Call, constant, type Expr } from '../expression.js';
import {
  DAY,
  dateOf,
  dayOfYear,
  HOUR,
  MINUTE,
  modulo,
  monthsOf,
  SECOND,
  startOfMonth,
  weekday,
  weekOf,
} from '../time/calendar.js';
import { nanosOf } from '../time/timestamps.js';
import { typeName } from '../type-names.js';
import { BIGINT, isInterval, isTimestamp, type SqlType, SYMBOL } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Definition } from './definition.js';
import { type Operation, scalar, shorthand } from './scalar.js';
import { flagOf } from './signature.js';

const DATE_FIELDS: Readonly<Record<string, (days: number) => number>> = {
  MILLENNIUM: (days) => Math.ceil(dateOf(days).year / 1000),
  CENTURY: (days) => Math.ceil(dateOf(days).year / 100),
  DECADE: (days) => Math.floor(dateOf(days).year / 10),
  YEAR: (days) => dateOf(days).year,
  ISOYEAR: (days) => weekOf(days, 'iso').year,
  QUARTER: (days) => Math.ceil(dateOf(days).month / 3),
  MONTH: (days) => dateOf(days).month,
  WEEK: (days) => weekOf(days, 'iso').week,
  DAY: (days) => dateOf(days).day,
  DOY: dayOfYear,
  DOW: (days) => weekday(days) + 1,
  ISODOW: (days) => weekday(days - 1) + 1,
};

const CLOCK_FIELDS: Readonly<Record<string, (millis: number, nanos: number) => number>> = {
  HOUR: (millis) => Math.floor(modulo(millis, DAY) / HOUR),
  MINUTE: (millis) => Math.floor(modulo(millis, HOUR) / MINUTE),
  SECOND: (millis) => Math.floor(modulo(millis, MINUTE) / SECOND),
  MILLISECOND: (millis) => modulo(millis, SECOND),
  MICROSECOND: (millis, nanos) => modulo(millis, SECOND) * 1000 + Math.floor(nanos / 1000),
  NANOSECOND: (millis, nanos) => modulo(millis, SECOND) * 1e6 + nanos,
  EPOCH: (millis) => Math.trunc(millis / SECOND) + 0,
};

function intervalField(unit: string, type: SqlType): ((size: number, nanos: number) => number) | undefined {
  if (type.name === 'INTERVAL_DAY_TIME')
    return unit === 'DAY' ? (millis) => Math.floor(millis / DAY) : CLOCK_FIELDS[unit];
  return unit === 'YEAR' ? (months) => Math.floor(months / 12) : unit === 'MONTH' ? (months) => months % 12 : undefined;
}

/** Reads a wall clock for its fields, which Flink gets wrong before 1970. */
export function calendarReader(expr: Call, type: SqlType, context: EvaluationContext): (value: ExactInteger) => number {
  const read = wallClockReader(type, context.timeZone);
  return (value) => {
    const millis = read(value);
    if (millis < 0 && millis % DAY !== 0) context.report?.(pitfalls.timeBeforeEpoch(expr.range));
    return millis;
  };
}

function extraction(expr: Call, context: EvaluationContext): Operation {
  const {
    args: [flag, { type }],
    range,
  } = expr;
  const unit = flagOf(flag);
  const refuse = (): never => fail(general.notSupported(range, `EXTRACT of ${unit} from ${typeName(type)}`));
  if (isInterval(type)) {
    const field = intervalField(unit, type) ?? refuse();
    return (_: string, size: number) => Math.sign(size) * field(Math.abs(size), 0) + 0;
  }
  const read = calendarReader(expr, type, context);
  const ofDate = DATE_FIELDS[unit];
  if (unit in DATE_FIELDS && type.name === 'TIME') {
    const reason = validationException(`unit ${unit} can not be applied to time variable`);
    fail(types.unitDoesNotApply(range, reason, unit, 'TIME'));
  }
  if (ofDate) return (_: string, value: ExactInteger) => ofDate(Math.floor(read(value) / DAY));
  const ofClock = CLOCK_FIELDS[unit] ?? refuse();
  const precision = isTimestamp(type) ? type.precision : 0;
  return (_: string, value: ExactInteger) => ofClock(read(value), nanosOf(value, precision));
}

const EXTRACT = scalar({
  name: 'EXTRACT',
  usage: 'EXTRACT(unit FROM time)',
  doc: `A field as BIGINT: ${[...Object.keys(DATE_FIELDS), ...Object.keys(CLOCK_FIELDS)].join(', ')}.`,
  takes: [
    ['SYMBOL', 'DATETIME'],
    ['SYMBOL', 'DATETIME_INTERVAL'],
  ],
  written: ([unit, time]) => `EXTRACT(${unit} FROM ${time})`,
  firstForm: ['DATETIME_INTERVAL', 'DATETIME_INTERVAL'],
  returns: BIGINT,
  prepare: extraction,
});

function field(name: string, unit: string, doc: string): Definition {
  const expand: typeof EXTRACT.bind = (args, site): Expr => EXTRACT.bind([constant(unit, SYMBOL), ...args], site);
  return shorthand({ name, usage: `${name}(time)`, doc, takes: [['ANY']], expand });
}

const MILLIS_IN: Readonly<Record<string, number>> = { MILLISECOND: 1, SECOND, MINUTE, HOUR, DAY };
const MONTHS_IN: Readonly<Record<string, number>> = {
  MONTH: 1,
  QUARTER: 3,
  YEAR: 12,
  DECADE: 120,
  CENTURY: 1200,
  MILLENNIUM: 12000,
};

/** The day on which a week or longer unit starts, `ahead` units after the one that holds `days`. */
function unitStart(unit: string, days: number, ahead: number): number {
  if (unit === 'WEEK') return days - weekday(days) + 7 * ahead;
  const [size, months] = [MONTHS_IN[unit], monthsOf(dateOf(days))];
  const origin = size >= MONTHS_IN.CENTURY ? 12 : 0;
  return startOfMonth(months - modulo(months - origin, size) + ahead * size);
}

/** FLOOR or CEIL of a time to a unit. */
export function timeRounding(expr: Call, rounding: 'floor' | 'ceiling', context: EvaluationContext): Operation {
  const { name, args, type, range } = expr;
  const { timeZone } = context;
  const unit = flagOf(args[1]);
  const [read, write] = [wallClockReader(args[0].type, timeZone), wallClockWriter(type, timeZone)];
  const size = MILLIS_IN[unit];
  const round = rounding === 'floor' ? Math.floor : Math.ceil;
  if (size && type.name === 'TIME') return (millis: number) => round(millis / size) * size;
  if (size) return (value: ExactInteger) => write(round(read(value) / size) * size + 0, 0);
  if (type.name === 'TIME' || (unit !== 'WEEK' && !MONTHS_IN[unit])) {
    fail(general.notSupported(range, `${name} of ${typeName(type)} to ${unit}`));
  }
  const readDay = calendarReader(expr, args[0].type, context);
  return (value: ExactInteger) => {
    const days = Math.floor(readDay(value) / DAY);
    const start = unitStart(unit, days, 0);
    return write((rounding === 'floor' || start === days ? start : unitStart(unit, days, 1)) * DAY, 0);
  };
}

export const TIME_FIELDS: readonly Definition[] = [
  EXTRACT,
  field('YEAR', 'YEAR', 'The year.'),
  field('QUARTER', 'QUARTER', 'From 1 to 4.'),
  field('MONTH', 'MONTH', 'From 1 to 12.'),
  field('WEEK', 'WEEK', 'The ISO week, from 1 to 53.'),
  field('DAYOFYEAR', 'DOY', 'From 1 to 366.'),
  field('DAYOFMONTH', 'DAY', 'From 1 to 31.'),
  field('DAYOFWEEK', 'DOW', 'From 1 on Sunday to 7.'),
  field('HOUR', 'HOUR', 'From 0 to 23.'),
  field('MINUTE', 'MINUTE', 'From 0 to 59.'),
  field('SECOND', 'SECOND', 'From 0 to 59.'),
];
