import type { ColumnIndex } from '../../sql/types.js';
import { changesOf, isDeduplication, isInsertOnly } from '../changelog/changes.js';
import { movementsOf, movesForward } from '../changelog/monotonicity.js';
import { canOmitUpdateBefore } from '../changelog/update-before.js';
import type { LogicalNode } from '../logical.js';
import { holds, upsertKeysOf } from '../metadata/keys.js';
import type { PhysicalNode, RankStrategy } from '../physical.js';
import type { SortKey } from '../terms.js';
import { inputsOf } from '../tree.js';
import type { Lowering } from './lowering.js';

/** The cheapest way to keep a Top-N over this input, and the input in the form that it needs. */
export function chooseStrategy(
  input: LogicalNode,
  partitionBy: readonly ColumnIndex[],
  orderBy: readonly SortKey[],
  lowering: Lowering,
): { strategy: RankStrategy; input: PhysicalNode } {
  const strategy =
    lowering.mode === 'batch' ? { kind: 'appendFast' as const } : strategyFor(input, partitionBy, orderBy);
  return { strategy, input: lowering.input(input, strategy.kind === 'retract') };
}

function strategyFor(
  input: LogicalNode,
  partitionBy: readonly ColumnIndex[],
  orderBy: readonly SortKey[],
): RankStrategy {
  if (isInsertOnly(input)) return { kind: 'appendFast' };
  const upsertKey = upsertKeysOf(input).find((key) => holds(key, partitionBy));
  const movements = movementsOf(input);
  const onlyRises = movements && orderBy.length > 0 && orderBy.every((key) => movesForward(movements[key.column], key));
  const isSafe = upsertKey && onlyRises && canOmitUpdateBefore(input) && !losesRows(input);
  return isSafe ? { kind: 'updateFast', upsertKey } : { kind: 'retract' };
}

/** UpdateFast keeps only N rows, so it could not refill the place of a row that is deleted for good. */
function losesRows(node: LogicalNode): boolean {
  if (!changesOf(node).deletes) return false;
  if (node.kind === 'rank') {
    const updatesInPlace = node.outputsRank || node.start > 1 || node.end === 1 || isDeduplication(node);
    return !updatesInPlace || losesRows(node.input);
  }
  // An aggregate only ever re-creates the groups that an update empties.
  if (node.kind === 'aggregate') return false;
  const pads = node.kind === 'join' && node.type !== 'inner' && node.type !== 'semi';
  return pads || inputsOf<LogicalNode>(node).some(losesRows);
}
