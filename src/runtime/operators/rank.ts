import type { Rank } from '../../planner/physical.js';
import { emitsByPosition } from '../../planner/terms.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rowComparator } from '../ordering.js';
import { keepOne } from './keep-one.js';
import { appendFast } from './top-n/append-fast.js';
import { finalRanks } from './top-n/batch.js';
import { byLeader, byMembership, byPosition } from './top-n/changes.js';
import { retract } from './top-n/retract.js';
import { updateFast } from './top-n/update-fast.js';

export function rank(node: Rank, context: OperatorContext): Operator {
  if (context.mode === 'batch') return finalRanks(node, context);
  const { strategy } = node;
  const isTopOne = node.start === 1 && node.end === 1;
  const changesOf = emitsByPosition(node) ? byPosition : byMembership;
  switch (strategy.kind) {
    case 'appendFast':
      return isTopOne ? topOne(node, context) : appendFast(node, changesOf(node, context), context);
    case 'updateFast':
      return updateFast(node, strategy.upsertKey, (isTopOne ? byLeader : changesOf)(node, context), context);
    case 'retract':
      return retract(node, changesOf(node, context), context);
  }
}

function topOne(node: Rank, context: OperatorContext): Operator {
  const { columns } = node.input;
  const compare = rowComparator(node.orderBy, columns);
  const { output } = context;
  const numbered: OperatorContext['output'] = {
    row: (kind, row) => output.row(kind, [...row, 1]),
    watermark: (time) => output.watermark(time),
  };
  return keepOne(
    {
      columns,
      changelog: node.changelog,
      key: node.partitionBy,
      replaces: (row, kept) => compare(row, kept) < 0,
      refusal: 'dropped: no better than the kept row',
    },
    node.outputsRank ? { ...context, output: numbered } : context,
  );
}
