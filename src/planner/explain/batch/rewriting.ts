import type { Expr } from '../../../sql/expression.js';
import type { Column } from '../../../sql/types.js';
import type { Calc, GroupAggregate, PhysicalNode } from '../../physical.js';
import { inline } from '../../rules/inline.js';
import { mapInputs } from '../../tree.js';

/** Replaces each aggregate, lowest first. A Calc that ends up on top of one merges with the Calc that was above it. */
export function rewriteAggregates(
  written: PhysicalNode,
  replace: (node: GroupAggregate) => PhysicalNode,
): PhysicalNode {
  const node = mapInputs(written, (input) => rewriteAggregates(input, replace));
  if (node.kind === 'groupAggregate') return replace(node);
  const wasOverAggregate = written.kind === 'calc' && written.input.kind === 'groupAggregate';
  return wasOverAggregate && node.kind === 'calc'
    ? calcOver(node.input, node.exprs, node.columns, node.condition)
    : node;
}

/** A Calc, merged with its input if that is one too. At most one of them may have a condition. */
export function calcOver(
  input: PhysicalNode,
  exprs: readonly Expr[],
  columns: readonly Column[],
  condition?: Expr,
): Calc {
  if (input.kind !== 'calc') return { kind: 'calc', input, exprs, columns, condition, changelog: input.changelog };
  const merged = exprs.map((expr) => inline(expr, input.exprs));
  return { ...input, columns, exprs: merged, condition: condition ? inline(condition, input.exprs) : input.condition };
}
