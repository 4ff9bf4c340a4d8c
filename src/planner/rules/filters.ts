// Moves filters towards the scans.
import { allOf, columnsRead, conjuncts, contains, type Expr, moveColumns, sizeOf } from '../../sql/expression.js';
import { filterIfNeeded, isAggregate, replaceInputs } from '../nodes.js';
import { simplifyCondition } from '../simplify/index.js';
import { isDeterministic } from '../simplify/traits.js';
import type { Rule } from './engine.js';
import { canInline, inline } from './inline.js';

/** A condition stops taking in the expressions that it reads once it has this many parts; it is simplified at each step. */
const MAX_SIZE = 300;

export const mergeFilters: Rule = (node) => {
  if (node.kind !== 'filter' || node.input.kind !== 'filter') return undefined;
  return filterIfNeeded(node.input.input, [simplifyCondition(allOf([node.input.condition, node.condition]))]);
};

export const filterBelowProject: Rule = (node) => {
  if (node.kind !== 'filter' || node.input.kind !== 'project') return undefined;
  const { exprs } = node.input;
  const repeatsChance = columnsRead([node.condition]).some((index) => !isDeterministic(exprs[index]));
  if (repeatsChance || !canInline([node.condition], exprs, MAX_SIZE)) return undefined;
  const condition = inline(node.condition, exprs);
  if (sizeOf(condition) > Math.max(MAX_SIZE, sizeOf(node.condition))) return undefined;
  return replaceInputs(node.input, (input) => filterIfNeeded(input, [condition]));
};

export const filterBelowAggregate: Rule = (node) => {
  if (node.kind !== 'filter' || !isAggregate(node.input) || node.input.groupBy.length === 0) return undefined;
  const { groupBy } = node.input;
  const readsKeys = (term: Expr): boolean =>
    isMovable(term) && columnsRead([term]).every((index) => index < groupBy.length);
  const terms = conjuncts(node.condition);
  const below = terms.filter(readsKeys).map((term) => moveColumns(term, (index) => groupBy[index]));
  if (below.length === 0) return undefined;
  return filterIfNeeded(
    replaceInputs(node.input, (input) => filterIfNeeded(input, below)),
    terms.filter((term) => !readsKeys(term)),
  );
};

export const filterBelowUnion: Rule = (node) => {
  if (node.kind !== 'filter' || node.input.kind !== 'union' || !isMovable(node.condition)) return undefined;
  return replaceInputs(node.input, (input) => filterIfNeeded(input, [node.condition]));
};

/** Whether a term means the same below a stateful node, where other rows and another watermark reach it. */
export function isMovable(term: Expr): boolean {
  return isDeterministic(term) && !contains(term, (part) => part.kind === 'call' && part.name === 'CURRENT_WATERMARK');
}
