// The nodes that order rows.

import { timeAttributeOf } from '../../../sql/types.js';
import {
  type Deduplicate,
  type Limit,
  onlyInserts,
  type Rank,
  type Ranking,
  type RankStrategy,
} from '../../physical.js';
import type { PlanNode, SortKey } from '../../terms.js';
import type { Section } from '../plan-line.js';
import { type Label, label, listNames } from '../step.js';

export function printOrder(input: PlanNode, keys: readonly Pick<SortKey, 'column' | 'descending'>[]): string {
  return keys
    .map(({ column, descending }) => `${input.columns[column].name} ${descending ? 'DESC' : 'ASC'}`)
    .join(', ');
}

export function printRankRange({ start, end }: Pick<Ranking, 'start' | 'end'>): string {
  return `rankStart=${start}, rankEnd=${end}`;
}

export function printKept(keep: Deduplicate['keep']): string {
  return keep === 'first' ? 'FirstRow' : 'LastRow';
}

function printStrategy(strategy: RankStrategy): string {
  switch (strategy.kind) {
    case 'appendFast':
      return 'AppendFastStrategy';
    case 'updateFast':
      return `UpdateFastStrategy[${strategy.upsertKey.join()}]`;
    case 'retract':
      return 'RetractStrategy';
  }
}

export function rankLabel(node: Rank): Label {
  const { input, orderBy } = node;
  const byRowtime = orderBy.some((key) => timeAttributeOf(input.columns[key.column].type) === 'rowtime');
  return label('Rank', {
    strategy: printStrategy(node.strategy),
    rankType: node.rankFunction,
    rankRange: printRankRange(node),
    partitionBy: listNames(input, node.partitionBy),
    orderBy: (byRowtime ? 'ROWTIME ' : '') + printOrder(input, orderBy),
    select: listNames(node),
  });
}

/** Until the execution plan, Flink holds a deduplication as a Top-1. */
export function deduplicateLabel(node: Deduplicate, section: Section): Label {
  if (section === 'execution') {
    return label('Deduplicate', {
      keep: printKept(node.keep),
      key: listNames(node.input, node.key),
      order: node.order.toUpperCase(),
      outputInsertOnly: onlyInserts(node),
    });
  }
  return rankLabel({
    ...node,
    kind: 'rank',
    rankFunction: 'ROW_NUMBER',
    strategy: { kind: 'appendFast' },
    partitionBy: node.key,
    orderBy: [node.time],
    start: 1,
    end: 1,
    outputsRank: false,
  });
}

export function limitLabel({ input, orderBy, offset, fetch, strategy }: Limit): Label {
  if (!orderBy.length) return label('Limit', { offset, fetch });
  return label('SortLimit', { orderBy: printOrder(input, orderBy), offset, fetch, strategy: printStrategy(strategy) });
}
