import { fail } from '../../diagnostics/diagnostic.js';
import { ranking } from '../../diagnostics/planning-ranks.js';
import { timeAttributeOf } from '../../sql/types.js';
import { isDeduplication } from '../changelog/changes.js';
import { requireInserts } from '../changelog/refusal.js';
import { hintAtRank, hintAtTopN } from '../hints/ranks.js';
import type { Rank } from '../logical.js';
import { windowAmong, withoutWindowColumns } from '../metadata/windows.js';
import type { AttachedWindowing, PhysicalNode } from '../physical.js';
import type { Lowering } from './lowering.js';
import { chooseStrategy } from './strategy.js';

/** Decides whether a Rank is a window's ranking, a deduplication or a Top-N. */
export function lowerRank(node: Rank, lowering: Lowering): PhysicalNode {
  const { changelog, mode } = lowering;
  const windowing = windowAmong(node.input, node.partitionBy);
  if (windowing) return lowerWindowRank(node, windowing, lowering);
  if (mode === 'streaming' && node.rankFunction !== 'ROW_NUMBER')
    fail(ranking.rankWithTiesOnStream(node.range, node.rankFunction));
  if (mode === 'streaming') hintAtRank(node, lowering.report);
  const [time] = node.orderBy;
  const order = timeAttributeOf(node.input.columns[time.column].type);
  if (order && isDeduplication(node)) {
    const { partitionBy: key, columns, range } = node;
    const input = lowering.input(node.input, false);
    return {
      kind: 'deduplicate',
      input,
      key,
      keep: time.descending ? 'last' : 'first',
      order,
      time,
      columns,
      range,
      changelog,
    };
  }
  const rank = { ...node, ...chooseStrategy(node, lowering), changelog };
  if (mode === 'streaming') hintAtTopN(rank, lowering.report);
  return rank;
}

function lowerWindowRank(node: Rank, windowing: AttachedWindowing, lowering: Lowering): PhysicalNode {
  const { orderBy, start, end, outputsRank, boundRange, columns, range } = node;
  const [time] = orderBy;
  const byRowtime = orderBy.length === 1 && timeAttributeOf(node.input.columns[time.column].type) === 'rowtime';
  const deduplicates = byRowtime && node.rankFunction === 'ROW_NUMBER' && start === 1 && end === 1;
  const input = lowering.input(node.input, true);
  requireInserts(input, { operator: deduplicates ? 'WindowDeduplicate' : 'WindowRank', range });
  if (node.rankFunction !== 'ROW_NUMBER') fail(ranking.rankWithTiesInWindow(range, node.rankFunction));
  if (timeAttributeOf(windowing.timeType) === 'proctime') fail(ranking.windowRankByProctime(range));
  const keys = withoutWindowColumns(node.input, node.partitionBy);
  const common = { input, windowing, columns, range, changelog: lowering.changelog };
  return deduplicates
    ? { kind: 'windowDeduplicate', key: keys, keep: time.descending ? 'last' : 'first', time, ...common }
    : { kind: 'windowRank', partitionBy: keys, orderBy, start, end, outputsRank, boundRange, ...common };
}
