import { onlyInserts, type PhysicalNode } from '../../planner/physical.js';
import type { SortKey } from '../../planner/terms.js';
import { type RowComparator, rowComparator, wholeRowComparator } from '../../runtime/ordering.js';
import type { ColumnIndex } from '../../sql/types.js';

/** An order in which an updated row keeps its place and a ranking reads from the top. None if rows only arrive. */
export function tableOrderOf(root: PhysicalNode): RowComparator | undefined {
  if (onlyInserts(root)) return undefined;
  const byKeys = rowComparator(keysOf(root), root.columns);
  const byAll = wholeRowComparator(root.columns);
  return (a, b) => byKeys(a, b) || byAll(a, b);
}

function ascending(column: ColumnIndex): SortKey {
  return { column, descending: false, nullsFirst: true };
}

function keysOf(node: PhysicalNode): readonly SortKey[] {
  switch (node.kind) {
    case 'rank': {
      const within = node.outputsRank ? [ascending(node.columns.length - 1), ...node.orderBy] : node.orderBy;
      return [...node.partitionBy.map(ascending), ...within];
    }
    case 'limit':
      return node.orderBy;
    case 'deduplicate':
      return node.key.map(ascending);
    case 'groupAggregate':
      return node.groupBy.map((_, position) => ascending(position));
    case 'sink':
      return keysOf(node.input);
    case 'calc':
      return keysOf(node.input).flatMap((key) => {
        const column = node.exprs.findIndex((expr) => expr.kind === 'column' && expr.index === key.column);
        return column < 0 ? [] : [{ ...key, column }];
      });
    default:
      return [];
  }
}
