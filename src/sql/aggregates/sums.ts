import { decimalType, divideDecimal, fitDecimal, MAX_PRECISION, scaleOf } from '../decimal.js';
import { add, divide, wrapper } from '../integers.js';
import { BIGINT, DOUBLE, isApproximate, nullable, type SqlType } from '../types.js';
import type { ExactInteger, Value } from '../values.js';
import { type AggregateDefinition, type Aggregator, typeOfArgument } from './definition.js';

const counter: Aggregator<number> = {
  create: () => 0,
  add: (count) => count + 1,
  retract: (count) => count - 1,
  merge: (count, later) => count + later,
  result: (count) => count,
};

export const COUNT: AggregateDefinition = {
  name: 'COUNT',
  usage: 'COUNT(*), COUNT(x)',
  doc: 'The number of rows, or of values that are not NULL.',
  forms: [['ANY'], []],
  type: () => BIGINT,
  buffers: (argumentCount) => [argumentCount === 0 ? 'count1' : 'count'],
  aggregator: () => counter,
};

/** A value of any numeric type. */
type Amount = number | bigint;

interface Total {
  sum: Amount;
  count: number;
}

/** Sums in `type`. Exact sums are kept exact, and overflow only when they are read. */
function totals(type: SqlType, result: (sum: Amount, count: number) => Value, zero = 0): Aggregator<Total, Amount> {
  const plus = adder(type);
  function change(total: Total, amount: Amount, count: number): Total {
    total.sum = plus(total.sum, amount);
    total.count += count;
    return total;
  }
  return {
    create: () => ({ sum: zero, count: 0 }),
    add: (total, amount) => change(total, amount, 1),
    retract: (total, amount) => change(total, typeof amount === 'number' ? 0 - amount : -amount, -1),
    merge: (total, later) => change(total, later.sum, later.count),
    result: (total) => result(total.sum, total.count),
  };
}

function adder(type: SqlType): (a: Amount, b: Amount) => Amount {
  if (type.name === 'FLOAT') return (a, b) => Math.fround(Number(a) + Number(b));
  return type.name === 'DOUBLE' ? (a, b) => Number(a) + Number(b) : add;
}

function overflowOf(type: SqlType): (sum: ExactInteger) => Value {
  if (isApproximate(type)) return (sum) => sum;
  return type.name === 'DECIMAL' ? (sum) => fitDecimal(sum, MAX_PRECISION) : wrapper(type);
}

function widened(type: SqlType, leastScale: number): SqlType {
  if (type.name !== 'DECIMAL') return type;
  return nullable(decimalType(MAX_PRECISION, Math.max(type.scale, leastScale)), type.nullable);
}

function summation(type: SqlType, ofNothing: Value): Aggregator<Total, Amount> {
  const overflow = overflowOf(type);
  // SUM starts from its first value. Adding to -0 is the same, even if that value is -0.
  const zero = ofNothing === null && isApproximate(type) ? -0 : 0;
  return totals(type, (sum, count) => (count === 0 ? ofNothing : overflow(sum)), zero);
}

export const SUM: AggregateDefinition = {
  name: 'SUM',
  usage: 'SUM(x)',
  doc: "The total, in the argument's type: integers wrap round, and a DECIMAL grows to 38 digits.",
  forms: [['NUMERIC']],
  type: (argTypes, mayBeEmpty) => widened(typeOfArgument(argTypes, mayBeEmpty), 0),
  buffers: (_, retracts) => (retracts ? ['sum', 'count'] : ['sum']),
  aggregator: ({ argTypes }) => summation(argTypes[0], null),
};

export const SUM0: AggregateDefinition = {
  ...SUM,
  name: '$SUM0',
  usage: '$SUM0(x)',
  doc: 'A SUM that gives 0 for no rows.',
  internal: true,
  type: (argTypes) => nullable(SUM.type(argTypes, false), false),
  buffers: () => ['sum'],
  aggregator: ({ argTypes }) => summation(argTypes[0], 0),
};

function mean(argument: SqlType, type: SqlType): (sum: Amount, count: number) => Value {
  if (type.name === 'DECIMAL') {
    return (sum, count) => fitDecimal(divideDecimal(sum, scaleOf(argument), count, 0, type.scale), MAX_PRECISION);
  }
  if (type.name === 'FLOAT') return (sum, count) => Math.fround(Number(sum) / count);
  if (type.name === 'DOUBLE') return (sum, count) => Number(sum) / count;
  const asBigint = wrapper(BIGINT);
  return (sum, count) => divide(asBigint(sum), count);
}

export const AVG: AggregateDefinition = {
  name: 'AVG',
  usage: 'AVG(x)',
  doc: "The mean, in the argument's type: integers are truncated, and a DECIMAL has at least 6 decimal places.",
  forms: [['NUMERIC']],
  type: (argTypes, mayBeEmpty) => widened(typeOfArgument(argTypes, mayBeEmpty), 6),
  buffers: () => ['sum', 'count'],
  aggregator({ argTypes: [argument], type }) {
    const meanOf = mean(argument, type);
    return totals(isApproximate(argument) ? DOUBLE : argument, (sum, count) =>
      count === 0 ? null : meanOf(sum, count),
    );
  },
};
