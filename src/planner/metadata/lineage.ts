import type { Expr } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import { inputsOf } from '../tree.js';

/** The positions at which the expressions pass an input column on unchanged. */
export function copiesOf(exprs: readonly Expr[], index: ColumnIndex): ColumnIndex[] {
  return exprs.flatMap((expr, at) => (expr.kind === 'column' && expr.index === index ? [at] : []));
}

/** Follows a column down to the node that makes it. */
export function originOf(node: LogicalNode, index: ColumnIndex): { node: LogicalNode; index: ColumnIndex } {
  const here = { node, index };
  switch (node.kind) {
    case 'project':
    case 'calc': {
      const expr = node.exprs[index];
      return expr.kind === 'column' ? originOf(node.input, expr.index) : here;
    }
    case 'aggregate':
    case 'groupWindowAggregate':
      return index < node.groupBy.length ? originOf(node.input, node.groupBy[index]) : here;
    case 'join':
    case 'correlate': {
      const width = node.left.columns.length;
      return index < width ? originOf(node.left, index) : originOf(node.right, index - width);
    }
    case 'watermarkAssigner':
      return index === node.rowtime ? here : originOf(node.input, index);
    default: {
      const [input] = inputsOf<LogicalNode>(node);
      return input && index < input.columns.length ? originOf(input, index) : here;
    }
  }
}
