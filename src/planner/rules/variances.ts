import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { Spread } from '../../sql/aggregates/definition.js';
import { aggregateNamed, aggregateType } from '../../sql/aggregates/index.js';
import { decimalType } from '../../sql/decimal.js';
import { call, columnRef, columnRefs, constant, type Expr, identityOf, predicate } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { BIGINT, type Column, type ColumnIndex, INT, nullable, type SqlType, sameType } from '../../sql/types.js';
import type { Aggregate, LogicalNode } from '../logical.js';
import type { AggregateCall } from '../terms.js';
import { mapInputs } from '../tree.js';

/** Rewrites each variance and standard deviation in a plan as Flink does: from SUM(x * x), SUM(x) and COUNT(x). */
export function reduceVariances(plan: LogicalNode): LogicalNode {
  const node = mapInputs(plan, reduceVariances);
  return node.kind === 'aggregate' && node.calls.some(spreadOf) ? reduce(node) : node;
}

function spreadOf({ name }: AggregateCall): Spread | undefined {
  return aggregateNamed(name)?.spread;
}

function reduce(node: Aggregate): LogicalNode {
  const keyCount = node.groupBy.length;
  const inputExprs: Expr[] = columnRefs(node.input.columns);
  const calls: AggregateCall[] = [];
  const columns: Column[] = node.columns.slice(0, keyCount);

  function inputColumn(expr: Expr): ColumnIndex {
    const found = inputExprs.findIndex((other) => identityOf(other) === identityOf(expr));
    return found >= 0 ? found : inputExprs.push(expr) - 1;
  }

  function resultOf(wanted: AggregateCall, name = `$f${columns.length}`): Expr {
    const identity = (one: AggregateCall): string => [one.name, one.distinct, one.filter, ...one.args].join();
    const found = calls.findIndex((other) => identity(other) === identity(wanted));
    if (found >= 0) return columnRef(columns, keyCount + found);
    calls.push(wanted);
    return columnRef(columns, columns.push({ name, type: wanted.type }) - 1);
  }

  function expand(original: AggregateCall, spread: Spread): Expr {
    const { range, filter } = original;
    if (original.distinct) fail(general.notSupported(range, `${original.name}(DISTINCT ...)`));
    const part = (name: string, argument: Expr): Expr => {
      const type = aggregateType(name, [argument.type], { grouped: keyCount > 0 && filter === undefined, range });
      return resultOf({ ...original, name, args: [inputColumn(argument)], type });
    };
    const argument = inputExprs[original.args[0]];
    const widened = castTo(original.type, argument);
    const squares = part('SUM', bindCall('*', [widened, widened], range));
    return formula(original, spread, squares, castTo(original.type, part('SUM', argument)), part('COUNT', argument));
  }

  const keys = columnRefs(columns);
  const results = node.calls.map((original, index) => {
    const spread = spreadOf(original);
    return spread ? expand(original, spread) : resultOf(original, node.columns[keyCount + index].name);
  });
  const inputColumns = inputExprs.map(({ type }, index) => node.input.columns[index] ?? { name: `$f${index}`, type });
  const input: LogicalNode = { kind: 'project', input: node.input, exprs: inputExprs, columns: inputColumns };
  return {
    kind: 'project',
    input: { ...node, input, calls, columns },
    exprs: [...keys, ...results],
    columns: node.columns,
  };
}

function formula({ type, range }: AggregateCall, spread: Spread, squares: Expr, sum: Expr, count: Expr): Expr {
  const apply = (name: string, ...args: Expr[]): Expr => bindCall(name, args, range);
  const one = constant(1, INT);
  const oneLess = [predicate('=', [count, one]), constant(null, BIGINT), apply('-', count, one)];
  const divisor = spread.sample ? call('CASE', oneLess, nullable(BIGINT)) : count;
  const variance = apply('/', apply('-', squares, apply('/', apply('*', sum, sum), count)), divisor);
  return castTo(type, spread.root ? apply('POWER', variance, constant(5, decimalType(2, 1))) : variance);
}

function castTo(type: SqlType, expr: Expr): Expr {
  return sameType(type, expr.type) ? expr : call('CAST', [expr], nullable(type, expr.type.nullable));
}
