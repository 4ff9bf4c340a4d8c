import { type Expr, isCall } from '../../sql/expression.js';
import { type ColumnIndex, isInteger } from '../../sql/types.js';
import { replaceInputs, withDerivedColumns } from '../nodes.js';
import { isDeterministic } from '../simplify/traits.js';
import { moveSortKeys } from '../terms.js';
import { isWork } from './calcs.js';
import type { Rule } from './engine.js';

/** A projection is cheaper on the few rows that a limit lets through, unless a filter below must run anyway. */
export const projectAboveLimit: Rule = (node) => {
  if (node.kind !== 'sort' || node.fetch === undefined || node.input.kind !== 'project') return undefined;
  const { exprs, input } = node.input;
  const source = (index: ColumnIndex): ColumnIndex => orderingColumn(exprs[index]);
  const orderBy = moveSortKeys(node.orderBy, source);
  if (orderBy.some((key) => key.column < 0) || !exprs.every(isDeterministic)) return undefined;
  if (input.kind === 'filter' && !exprs.some(isWork)) return undefined;
  // To Flink a group window's properties are calls, which cost no less above the limit.
  if (input.kind === 'groupWindowAggregate' && input.properties.length > 0) return undefined;
  return replaceInputs(node.input, () => withDerivedColumns({ ...node, input, orderBy }));
};

/** The column that sorts as this expression does, or -1. */
function orderingColumn(expr: Expr): ColumnIndex {
  const keepsOrder = isCall(expr, 'CAST') && isInteger(expr.args[0].type) && isInteger(expr.type);
  const inner = keepsOrder ? expr.args[0] : expr;
  return inner.kind === 'column' ? inner.index : -1;
}
