import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { types } from '../../diagnostics/types.js';
import { wallClockReader, wallClockWriter } from '../casts/times.js';
import type { EvaluationContext } from '../evaluation.js';
import { type Call, constant, type Expr } from '../expression.js';
import { divide } from '../integers.js';
import { addMonths, DAY, dateOf, modulo, monthsOf } from '../time/calendar.js';
import { unitInterval } from '../time/intervals.js';
import { onMillis } from '../time/timestamps.js';
import { fullTypeName } from '../type-names.js';
import {
  BIGINT,
  INT,
  isDatetime,
  isInteger,
  isInterval,
  isNumeric,
  isTimestamp,
  materialized,
  nullable,
  type SqlType,
} from '../types.js';
import type { ExactInteger } from '../values.js';
import type { CallSite, Definition } from './definition.js';
import { type Operation, scalar, shorthand, strictCall } from './scalar.js';
import { flagOf } from './signature.js';

/** `+`, `-` or `*` with an interval on at least one side. */
export function bindTimeArithmetic(name: string, args: readonly Expr[], site: CallSite): Expr {
  const [a, b] = args;
  if (isDatetime(b.type)) return bindTimeArithmetic(name, [b, a], site);
  const [factor, interval] = isInterval(a.type) ? [b.type, a.type] : [a.type, b.type];
  if (isNumeric(factor) && !isInteger(factor)) {
    const product = nullable(interval, a.type.nullable || b.type.nullable);
    fail(types.fractionOfInterval(site.range, fullTypeName(factor), fullTypeName(product)));
  }
  return strictCall(name, args, isDatetime(a.type) ? materialized(a.type) : isInterval(a.type) ? a.type : b.type);
}

export function timeOperation(expr: Call, context: EvaluationContext): Operation {
  const { name, args, type } = expr;
  const [left, right] = args.map((arg) => arg.type);
  const sign = name === '-' ? -1 : 1;
  if (name === '*') return (a: ExactInteger, b: ExactInteger) => Number(a) * Number(b) + 0;
  if (isDatetime(right)) return difference(expr, context);
  if (isInterval(left)) return (a: number, b: number) => a + sign * b;
  const inMonths = right.name === 'INTERVAL_YEAR_MONTH';
  const move = (millis: number, amount: number): number =>
    inMonths ? addMonths(millis, sign * amount) : millis + sign * amount;
  if (isTimestamp(left)) {
    if (left.precision <= 3) return move;
    return (value: ExactInteger, amount: number) => onMillis(left.precision, (millis) => move(millis, amount))(value);
  }
  if (type.name === 'TIME') return (time: number, amount: number) => modulo(move(time, amount), DAY);
  if (type.name === 'DATE' && !inMonths)
    return (days: number, amount: number) => days + Math.trunc((sign * amount) / DAY);
  const write = wallClockWriter(type, 'UTC');
  return (days: number, amount: number) => write(move(days * DAY, amount), 0);
}

function difference({ args, type }: Call, context: EvaluationContext): Operation {
  const [readTo, readFrom] = args.map((arg) => wallClockReader(arg.type, 'UTC'));
  if (type.name === 'INTERVAL_DAY_TIME') return (a: ExactInteger, b: ExactInteger) => readTo(a) - readFrom(b);
  const dayOfMonth = (millis: number): number => dateOf(Math.floor(millis / DAY)).day;
  return (a: ExactInteger, b: ExactInteger) => {
    const [to, from] = [readTo(a), readFrom(b)];
    if (to < from && modulo(to, DAY) !== modulo(from, DAY) && dayOfMonth(to) === dayOfMonth(from)) {
      context.report?.(pitfalls.monthsCountedBackwards(args[0].range));
    }
    return monthsBetween(from, to);
  };
}

/** The most months that can be added to the earlier without passing the later. */
function monthsBetween(from: number, to: number): number {
  if (to < from) return 0 - monthsBetween(to, from);
  const months = monthsOf(dateOf(Math.floor(to / DAY))) - monthsOf(dateOf(Math.floor(from / DAY)));
  return addMonths(from, months) > to ? months - 1 : months;
}

function lengthOf(unit: string, name: string, site: CallSite): NonNullable<ReturnType<typeof unitInterval>> {
  return unitInterval(unit) ?? fail(general.notSupported(site.range, `${name} with the unit ${unit}`));
}

function dividedBy(expr: Expr, divisor: number): Expr {
  return divisor === 1 ? expr : strictCall('/INT', [expr, constant(divisor, INT)], expr.type);
}

function bindDifference(unit: string, from: Expr, to: Expr, site: CallSite): Expr {
  if (unit === 'WEEK') return dividedBy(bindDifference('SECOND', from, to, site), (7 * DAY) / 1000);
  if (unit === 'QUARTER') return dividedBy(bindDifference('MONTH', from, to, site), 3);
  if ((from.type.name === 'TIMESTAMP_LTZ') !== (to.type.name === 'TIMESTAMP_LTZ')) {
    fail(types.mixedTimestampKinds(site.range));
  }
  if (from.type.name === 'TIME' || to.type.name === 'TIME') {
    const pair = [to, from].map(({ type }) => (type.name === 'DATE' ? 'DATE' : `${type.name}_WITHOUT_TIME_ZONE`));
    fail(
      types.unitDoesNotApply(site.range, `scala.MatchError: (${pair.join()}) (of class scala.Tuple2)`, unit, 'TIME'),
    );
  }
  const length = lengthOf(unit, 'TIMESTAMPDIFF', site);
  const count = strictCall('Reinterpret', [strictCall('-', [to, from], length.type)], BIGINT);
  return strictCall('CAST', [dividedBy(count, length.value)], INT);
}

export const TIME_ARITHMETIC: readonly Definition[] = [
  shorthand({
    name: 'TIMESTAMPADD',
    takesBigint: true,
    usage: 'TIMESTAMPADD(unit, n, time)',
    doc: 'The time n units later. Months stop at the end of a shorter month.',
    takes: [['ANY', 'INTEGER', 'DATETIME']],
    expand([unit, count, time], site): Expr {
      const length = lengthOf(flagOf(unit), 'TIMESTAMPADD', site);
      const gainsClock = time.type.name === 'DATE' && length.type.name === 'INTERVAL_DAY_TIME' && length.value < DAY;
      const type: SqlType = gainsClock ? { name: 'TIMESTAMP', precision: 6, nullable: false } : materialized(time.type);
      return strictCall('+', [time, strictCall('*', [length, count], length.type)], type);
    },
  }),
  shorthand({
    name: 'TIMESTAMPDIFF',
    usage: 'TIMESTAMPDIFF(unit, from, to)',
    doc: 'The whole units from one time to another, as INT.',
    takes: [['ANY', 'DATETIME', 'DATETIME']],
    expand: ([unit, from, to], site) => bindDifference(flagOf(unit), from, to, site),
  }),
  scalar({
    name: '/INT',
    doc: 'Integer division.',
    spelling: 'infix',
    takes: [['INTEGER', 'INTEGER']],
    returns: BIGINT,
    evaluate: divide,
  }),
  scalar({
    name: 'Reinterpret',
    doc: "An interval's milliseconds or months.",
    takes: [['DATETIME_INTERVAL']],
    returns: BIGINT,
    evaluate: (amount: number) => amount,
  }),
];
