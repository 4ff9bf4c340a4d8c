import { pitfalls } from '../../diagnostics/pitfalls.js';
import { scaledDouble } from '../casts/numbers.js';
import { decimalToDouble, decimalType, fitDecimal, MAX_PRECISION, rescale, scaleOf } from '../decimal.js';
import type { Call, Expr } from '../expression.js';
import { powerOfTen, type Rounding, wrapper } from '../integers.js';
import { isApproximate, materialized, type SqlType } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Definition } from './definition.js';
import { type Operation, scalar } from './scalar.js';
import { timeRounding } from './time-fields.js';

/** No number has a digit this far from its point. */
const FARTHEST_DIGIT = 400;

function roundedType([{ type }, digits]: readonly Expr[]): SqlType {
  if (type.name !== 'DECIMAL' || (digits && digits.kind !== 'constant')) return type;
  const wanted = Number(digits?.value ?? 0);
  if (wanted >= type.scale) return type;
  const scale = Math.max(wanted, 0);
  return decimalType(Math.min(type.precision - type.scale + scale + 1, MAX_PRECISION), scale);
}

/** Rounds the digits that the number prints, so 2.675 goes up although its binary value is a little less. */
function roundDouble(value: number, digits: number, rounding: Rounding): number {
  const unit = digits >= 0 && digits <= 15 ? (powerOfTen(digits) as number) : Number.NaN;
  const size = Math.abs(value) * unit;
  // Far from a tie, the error of that product cannot change the result.
  if (rounding === 'half-up' && size < 1e9 && Math.abs((size % 1) - 0.5) > 1e-4) {
    return (Math.sign(value) * Math.round(size)) / unit + 0;
  }
  const scaled = scaledDouble(value, digits, rounding);
  if (scaled === null) return value;
  return digits >= 0 ? decimalToDouble(scaled, digits) : Number(`${scaled}e${-digits}`);
}

function digitRounding({ args, type }: Call, rounding: Rounding): Operation {
  const limited = (digits: ExactInteger): number => Math.max(-FARTHEST_DIGIT, Math.min(Number(digits), FARTHEST_DIGIT));
  if (isApproximate(type)) {
    const narrow = type.name === 'FLOAT' ? Math.fround : Number;
    return (value: number, digits: ExactInteger = 0) => narrow(roundDouble(value, limited(digits), rounding));
  }
  const [from, to] = [scaleOf(args[0].type), scaleOf(type)];
  const narrow = type.name === 'DECIMAL' ? (value: ExactInteger) => fitDecimal(value, type.precision) : wrapper(type);
  return (value: ExactInteger, digits: ExactInteger = 0) => {
    const kept = Math.min(limited(digits), from);
    return narrow(rescale(rescale(value, from, kept, rounding), kept, to));
  };
}

function toDigits(name: string, rounding: Rounding, doc: string): Definition {
  return scalar({
    name,
    usage: `${name}(x[, digits])`,
    doc,
    takes: [['NUMERIC', 'INTEGER'], ['NUMERIC']],
    returns: roundedType,
    warns: ([{ type }, digits], range) =>
      type.name === 'DECIMAL' && digits && digits.kind !== 'constant'
        ? pitfalls.digitsNotLiteral(range, name)
        : undefined,
    prepare: (expr) => digitRounding(expr, rounding),
  });
}

function toWhole(name: string, rounding: 'floor' | 'ceiling', doc: string, aliases?: string[]): Definition {
  return scalar({
    name,
    aliases,
    usage: `${name}(x [TO unit])`,
    doc,
    takes: [['NUMERIC'], ['DATETIME', 'SYMBOL']],
    returns: ([{ type }]) => (type.name === 'DECIMAL' ? decimalType(type.precision, 0) : materialized(type)),
    prepare(expr, context): Operation {
      if (expr.args.length === 2) return timeRounding(expr, rounding, context);
      if (isApproximate(expr.type)) return rounding === 'floor' ? Math.floor : Math.ceil;
      const scale = scaleOf(expr.args[0].type);
      return (value: ExactInteger) => rescale(value, scale, 0, rounding);
    },
  });
}

export const ROUNDING: readonly Definition[] = [
  toDigits(
    'ROUND',
    'half-up',
    'Rounds to so many fraction digits, a tie away from zero. Negative digits round to tens.',
  ),
  toDigits('TRUNCATE', 'down', 'Drops the digits past so many.'),
  toWhole('FLOOR', 'floor', 'Rounds a number down, or a time to the start of its unit. Weeks start on Sunday.'),
  toWhole('CEIL', 'ceiling', 'Rounds up. For WEEK and longer units it ignores the time of day.', ['CEILING']),
];
