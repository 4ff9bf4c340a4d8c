import { fail } from '../../diagnostics/diagnostic.js';
import { ordering } from '../../diagnostics/planning-order.js';
import { ranking } from '../../diagnostics/planning-ranks.js';
import { isOrderedByTime } from '../changelog/changes.js';
import { requireInserts } from '../changelog/refusal.js';
import type { Over } from '../logical.js';
import { withSuffixedNames } from '../nodes.js';
import type { PhysicalNode } from '../physical.js';
import { isRankFunction } from '../terms.js';
import type { Lowering } from './lowering.js';

export function lowerOver(node: Over, lowering: Lowering): PhysicalNode {
  const { windows, columns, range } = node;
  for (const { orderBy, functions } of windows) {
    const rank = functions.find(({ name }) => isRankFunction(name));
    const distinct = functions.find((each) => each.distinct);
    if (distinct && lowering.mode === 'batch') fail(ordering.distinctOverInBatch(distinct.range));
    if (rank && orderBy.length === 0) fail(ranking.rankWithoutOrder(rank.range, rank.name));
  }
  if (lowering.mode === 'streaming' && windows.length > 1)
    fail(ordering.severalOverWindows(windows[1].functions[0].range));
  const input = lowering.input(node.input, true);
  if (lowering.mode === 'streaming') {
    if (isOrderedByTime(node)) requireInserts(input, { operator: 'OverAggregate', range });
    checkOnStream(node, lowering);
  }
  return {
    kind: 'overAggregate',
    input,
    windows,
    columns: withSuffixedNames([...input.columns, ...columns.slice(input.columns.length)]),
    range,
    changelog: lowering.changelog,
  };
}

function checkOnStream(node: Over, { report }: Lowering): void {
  const [{ orderBy, frame, functions }] = node.windows;
  const rank = functions.find(({ name }) => isRankFunction(name));
  // A ranking that reaches this point was most likely meant as a Top-N, so the cause is its missing bound.
  const unbounded = rank && { name: rank.name, bound: node.unusableBound, isOverlooked: node.isBoundOverlooked };
  if (orderBy.length !== 1) fail(ordering.overNeedsOneOrderKey(rank?.range ?? node.range, unbounded));
  if (orderBy[0].descending) {
    fail(
      unbounded
        ? ranking.rankNotBounded(unbounded.bound ?? rank?.range, unbounded)
        : ordering.overDescending(orderBy[0].range),
    );
  }
  if (frame.from.side !== 'PRECEDING' || frame.to.side !== 'CURRENT ROW') fail(ordering.overFollowing(node.range));
  if (frame.from.distance && !isOrderedByTime(node)) fail(ordering.boundedOverWithoutTime(orderBy[0].range));
  const lead = functions.find(({ name }) => name === 'LEAD');
  if (lead) fail(ordering.leadOnStream(lead.range));
  if (unbounded) report(ranking.numbersEveryRow(unbounded.bound ?? rank?.range, unbounded));
  if (rank && rank.name !== 'ROW_NUMBER') report(ranking.tiedRanksDiffer(rank.range, rank.name));
}
