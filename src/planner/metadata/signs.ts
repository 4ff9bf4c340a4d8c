import { conjuncts, type Expr, isCall, type ValueRange } from '../../sql/expression.js';
import { type ColumnIndex, isNumeric } from '../../sql/types.js';
import type { Aggregate, LogicalNode } from '../logical.js';
import { asBound } from '../simplify/comparisons.js';
import { isResultOfCase } from '../simplify/conditionals.js';
import { rangesOfComparison } from '../simplify/range-set.js';
import { predicatesOf } from './predicates.js';

export type Sign = 'notNegative' | 'notPositive';

/** The side of zero that a numeric column is known to stay on, in the rows whose `filter` column is TRUE. */
export function signOf(node: LogicalNode, index: ColumnIndex, filter?: ColumnIndex): Sign | undefined {
  const sign = signUnder(predicatesOf(node), index);
  if (sign) return sign;
  if (node.kind === 'aggregate') return signOfResult(node, index);
  if (node.kind !== 'calc') return undefined;
  const expr = node.exprs[index];
  const test = filter === undefined ? undefined : node.exprs[filter];
  const terms = conjuncts(test && isCall(test, 'IS TRUE') ? test.args[0] : test);
  return (expr.kind === 'column' ? signUnder(terms, expr.index) : undefined) ?? signOfExpression(expr, node.input);
}

function signOfResult({ input, groupBy, calls }: Aggregate, index: ColumnIndex): Sign | undefined {
  const call = calls[index - groupBy.length];
  if (call?.name === 'COUNT') return 'notNegative';
  return call?.name === 'SUM' || call?.name === '$SUM0' ? signOf(input, call.args[0], call.filter) : undefined;
}

function signUnder(predicates: readonly Expr[], index: ColumnIndex): Sign | undefined {
  for (const term of predicates) {
    const bound = asBound(term);
    const operand = term.kind === 'search' ? term.operand : bound?.operand;
    if (operand?.kind !== 'column' || operand.index !== index) continue;
    const sign = signOfRanges(
      term.kind === 'search' ? term.ranges : bound && rangesOfComparison(bound.operator, bound.limit),
    );
    if (sign) return sign;
  }
  return undefined;
}

function signOfRanges(ranges: readonly ValueRange[] = []): Sign | undefined {
  const [low, high] = [ranges[0]?.low, ranges.at(-1)?.high];
  if (low && Number(low.value) >= 0) return 'notNegative';
  return high && Number(high.value) <= 0 ? 'notPositive' : undefined;
}

function signOfExpression(expr: Expr, input: LogicalNode): Sign | undefined {
  if (expr.kind === 'column') return signOf(input, expr.index);
  if (expr.kind === 'constant' && isNumeric(expr.type)) return Number(expr.value) >= 0 ? 'notNegative' : 'notPositive';
  if (!isCall(expr, 'CASE')) return undefined;
  const results = expr.args.filter((_, at) => isResultOfCase(expr, at));
  const [first, ...others] = results.map((result) => signOfExpression(result, input));
  return others.every((other) => other === first) ? first : undefined;
}
