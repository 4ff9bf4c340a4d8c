import { type Expr, isCall, type ValueRange } from '../../sql/expression.js';
import { type ColumnIndex, isNumeric } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import { asBound } from '../simplify/comparisons.js';
import { isResultOfCase } from '../simplify/conditionals.js';
import { rangesOfComparison } from '../simplify/range-set.js';
import { predicatesOf } from './predicates.js';

export type Sign = 'notNegative' | 'notPositive';

/** The side of zero that a numeric column is known to stay on. */
export function signOf(node: LogicalNode, index: ColumnIndex): Sign | undefined {
  for (const term of predicatesOf(node)) {
    const bound = asBound(term);
    const operand = term.kind === 'search' ? term.operand : bound?.operand;
    if (operand?.kind !== 'column' || operand.index !== index) continue;
    const sign = signOfRanges(
      term.kind === 'search' ? term.ranges : bound && rangesOfComparison(bound.operator, bound.limit),
    );
    if (sign) return sign;
  }
  return node.kind === 'calc' ? signOfExpression(node.exprs[index], node.input) : undefined;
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
