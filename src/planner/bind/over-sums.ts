// Flink writes SUM, AVG and the variances over a frame in simpler calls before it plans, so the syntax tree shows them.

import type { Spread } from '../../sql/aggregates/definition.js';
import { aggregateNamed, aggregateType } from '../../sql/aggregates/index.js';
import { castTo } from '../../sql/casts/index.js';
import { decimalType } from '../../sql/decimal.js';
import { call, constant, type Expr, type OverCall, predicate } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { BIGINT, INT, materialized, nullable, type SqlType, sameType } from '../../sql/types.js';
import { alwaysHoldsRow } from './frames.js';

export function inSumsAndCounts(over: OverCall): Expr {
  if (over.name === 'SUM') return fromZero(over);
  if (over.name === 'AVG') return average(over);
  const spread = aggregateNamed(over.name)?.spread;
  return spread ? variance(over, spread) : over;
}

export function typeOverFrame({
  name,
  args,
  frame,
  range,
}: Pick<OverCall, 'name' | 'args' | 'frame' | 'range'>): SqlType {
  const argTypes = args.map((arg) => arg.type);
  return materialized(aggregateType(name, argTypes, { grouped: alwaysHoldsRow(frame), range }));
}

function countOf(over: OverCall, args = over.args): OverCall {
  return { ...over, name: 'COUNT', args, type: BIGINT };
}

function sumOf(over: OverCall, args = over.args): Expr {
  const sum = { ...over, name: 'SUM', args };
  return fromZero({ ...sum, type: typeOverFrame(sum) });
}

/** A sum that may have nothing to add is kept as a count and a sum that starts from 0. */
function fromZero(sum: OverCall): Expr {
  if (!sum.type.nullable) return sum;
  const hasValues = predicate('>', [countOf(sum), constant(0, BIGINT)]);
  const total: OverCall = { ...sum, name: '$SUM0', type: nullable(sum.type, false) };
  return call('CASE', [hasValues, total, constant(null, sum.type)], sum.type);
}

function average(over: OverCall): Expr {
  const cast = (expr: Expr): Expr => (sameType(expr.type, over.type) ? expr : call('CAST', [expr], over.type));
  return cast(bindCall('/', [cast(sumOf(over)), countOf(over)], over.range));
}

/** Unlike under GROUP BY, each step is cast to the result's type. */
function variance(over: OverCall, { sample, root }: Spread): Expr {
  const cast = (expr: Expr): Expr => castTo(over.type, expr);
  const apply = (name: string, ...args: Expr[]): Expr => bindCall(name, args, over.range);
  const value = cast(over.args[0]);
  const squares = cast(sumOf(over, [cast(apply('*', value, value))]));
  const sum = cast(sumOf(over, [value]));
  const count = countOf(over, [value]);
  const deviations = cast(apply('-', squares, cast(apply('/', cast(apply('*', sum, sum)), cast(count)))));

  const isSingle = predicate('=', [count, constant(1, BIGINT)]);
  const oneLess = [isSingle, constant(null, BIGINT), apply('-', count, constant(1, INT))];
  const mean = cast(apply('/', deviations, sample ? call('CASE', oneLess, nullable(BIGINT)) : cast(count)));
  return root ? cast(apply('POWER', mean, constant(5, decimalType(2, 1)))) : mean;
}
