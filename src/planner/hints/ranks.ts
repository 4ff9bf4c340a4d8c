import type { Report } from '../../diagnostics/diagnostic.js';
import { ranking } from '../../diagnostics/planning-ranks.js';
import { columnsRead } from '../../sql/expression.js';
import { type ColumnIndex, isTimestamp, timeAttributeOf } from '../../sql/types.js';
import { isDeduplication, isInsertOnly } from '../changelog/changes.js';
import type * as logical from '../logical.js';
import { originOf } from '../metadata/lineage.js';
import type { Limit, Rank } from '../physical.js';
import { isOneDescendingKey } from '../terms.js';

/** Says why a Top-1 that is ordered by a time is no Deduplicate, and what ordering by processing time costs. */
export function hintAtRank(rank: logical.Rank, report: Report): void {
  const [first, second] = rank.orderBy;
  const at = first.range ?? rank.range;
  const { type, name } = rank.input.columns[first.column];
  if (timeAttributeOf(type) === 'proctime') report(ranking.orderedByProctime(at));
  if (rank.end !== 1 || isDeduplication(rank) || !isInsertOnly(rank.input)) return;
  if (timeAttributeOf(type)) {
    if (second) report(ranking.topOneBySecondKey(second.range ?? at, name));
    return;
  }
  const origin = originOf(rank.input, first.column);
  const attribute = attributeBehind(origin.node, origin.index);
  if (attribute) {
    report(ranking.topOneByExpression(at, attribute));
  } else if (isTimestamp(type)) {
    const table = tableBehind(origin.node);
    const column = table?.columns.find((each) => each.name === origin.node.columns[origin.index].name);
    if (table && column) report(ranking.topOneWithoutWatermark(at, table.name, column.name, column.range));
  }
}

/** The time attribute that a computed column was made from. */
function attributeBehind(node: logical.LogicalNode, index: ColumnIndex): string | undefined {
  if (node.kind !== 'calc') return undefined;
  const read = columnsRead([node.exprs[index]]).map((each) => node.input.columns[each]);
  return read.find((column) => timeAttributeOf(column.type))?.name;
}

function tableBehind(node: logical.LogicalNode): logical.Scan['table'] | undefined {
  if (node.kind === 'calc' || node.kind === 'watermarkAssigner') return tableBehind(node.input);
  return node.kind === 'scan' ? node.table : undefined;
}

/** Reports the Top-Ns that Flink 2.2.0 gets wrong. */
export function hintAtTopN(node: Rank | Limit, report: Report): void {
  const { strategy, orderBy, range } = node;
  const start = node.kind === 'rank' ? node.start : node.offset + 1;
  const end = node.kind === 'rank' ? node.end : node.offset + (node.fetch ?? Infinity);
  const outputsRank = node.kind === 'rank' && node.outputsRank;
  if (strategy.kind === 'retract' && start > 1 && !outputsRank) report(ranking.offsetOverUpdatesDiffers(range));
  if (end !== 1) return;
  if (strategy.kind === 'appendFast' && node.kind === 'rank' && !isOneDescendingKey(orderBy))
    report(ranking.topOneUpdatesDiffer(range));
  if (strategy.kind === 'updateFast') {
    const watched = new Set([...strategy.upsertKey, ...orderBy.map((key) => key.column)]);
    if (watched.size < node.input.columns.length) report(ranking.leaderChangeDiffers(range));
  }
}
