import { ranking } from '../../diagnostics/planning-ranks.js';
import { isInsertOnly } from '../changelog/changes.js';
import { losesRows } from '../changelog/lost-rows.js';
import { movementsOf, movesForward, topOneTakenForFixed } from '../changelog/monotonicity.js';
import { canOmitUpdateBefore } from '../changelog/update-before.js';
import { namesReplacedRow } from '../changelog/upserts.js';
import type { Rank, Sort } from '../logical.js';
import { holds, upsertKeysOf } from '../metadata/keys.js';
import type { PhysicalNode, RankStrategy } from '../physical.js';
import type { Lowering } from './lowering.js';

/** The cheapest way to keep a Top-N over this input, and the input in the form that it needs. */
export function chooseStrategy(
  ranked: Rank | Sort,
  lowering: Lowering,
): { strategy: RankStrategy; input: PhysicalNode } {
  const { input } = ranked;
  const appends = lowering.mode === 'batch' || isInsertOnly(input);
  const strategy: RankStrategy = appends ? { kind: 'appendFast' } : strategyOverUpdates(ranked, lowering);
  return { strategy, input: lowering.input(input, strategy.kind === 'retract') };
}

function strategyOverUpdates(ranked: Rank | Sort, { report }: Lowering): RankStrategy {
  const { input, orderBy, range } = ranked;
  const partitionBy = ranked.kind === 'rank' ? ranked.partitionBy : [];
  const keys = upsertKeysOf(input);
  // Flink takes the first key, whichever of them holds the partition.
  const upsertKey = keys.some((key) => holds(key, partitionBy)) ? keys[0] : undefined;
  const topOne = upsertKey && topOneTakenForFixed(input);
  if (topOne) report(ranking.topOneTakenForFixed(topOne.range));
  const movements = movementsOf(input);
  const onlyRises = movements && orderBy.length > 0 && orderBy.every((key) => movesForward(movements[key.column], key));
  if (!upsertKey || !onlyRises || !canOmitUpdateBefore(input)) return { kind: 'retract' };
  if (namesReplacedRow(input, upsertKey) && !losesRows(input)) return { kind: 'updateFast', upsertKey };
  report(ranking.retractionsLost(range));
  return { kind: 'retract' };
}
