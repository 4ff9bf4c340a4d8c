import type { Limit } from '../../planner/physical.js';
import { onRows } from '../changelog.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rank } from './rank.js';

/** A Top-N with one partition and no rank number, unless counting the rows is enough. */
export function limit(node: Limit, context: OperatorContext): Operator {
  const start = node.offset + 1;
  const end = node.offset + (node.fetch ?? Infinity);
  const inputUpdates = context.mode === 'streaming' && node.strategy.kind !== 'appendFast';
  if (node.orderBy.length === 0 && !inputUpdates) return countRows(start, end, context);
  return rank(
    { ...node, kind: 'rank', rankFunction: 'ROW_NUMBER', partitionBy: [], start, end, outputsRank: false },
    context,
  );
}

function countRows(start: number, end: number, { output, note, satisfied }: OperatorContext): Operator {
  let count = 0;
  return {
    inputs: onRows(output, (kind, row) => {
      count++;
      if (count < start) note?.('dropped: within the OFFSET');
      else if (count > end) note?.('dropped: past the LIMIT');
      else output.row(kind, row);
      if (count === Math.max(end, 1)) satisfied();
    }),
  };
}
