// Draws a streaming plan: each node, with an Exchange below it if it keeps state.
import type { ColumnIndex } from '../../sql/types.js';
import type { PhysicalNode, WindowAggregate } from '../physical.js';
import { inputsOf } from '../tree.js';
import { groupAggregateLabel } from './labels/aggregates.js';
import { intervalJoinLabel, joinLabel, keysOfSide, temporalJoinLabel, windowJoinLabel } from './labels/joins.js';
import { overAggregateLabel } from './labels/over.js';
import { deduplicateLabel, limitLabel, printOrder, rankLabel } from './labels/ranks.js';
import { calcLabel, scanLabel, sinkLabel, unionLabel, valuesLabel, watermarkAssignerLabel } from './labels/rows.js';
import { hasLocalHalf, windowAggregateHalves, windowAggregateLabel } from './labels/window-aggregates.js';
import { windowDeduplicateLabel, windowRankLabel, windowTableFunctionLabel } from './labels/windows.js';
import type { Section } from './plan-line.js';
import { distributionBy, exchange, type Label, label, type Step } from './step.js';

export function drawStreaming(node: PhysicalNode): Step {
  if (node.kind === 'windowAggregate' && hasLocalHalf(node)) return drawInHalves(node);
  const inputs = inputsOf(node).map((input, port) => {
    const keys = shuffleKeys(node, port);
    const step = drawStreaming(input);
    const alreadySingle = keys?.length === 0 && input.kind === 'limit';
    return keys && !alreadySingle ? exchange(step, distributionBy(input, keys)) : step;
  });
  return { node, inputs, label: (section) => streamingLabel(node, section) };
}

function drawInHalves(node: WindowAggregate): Step {
  const { local, global } = windowAggregateHalves(node);
  const slices: Step = {
    node: { ...node, changelog: node.input.changelog },
    inputs: [drawStreaming(node.input)],
    label: () => local,
  };
  return { node, inputs: [exchange(slices, distributionBy(node.input, node.groupBy))], label: () => global };
}

/** Undefined if any task may take any row; empty if one task must take them all. */
function shuffleKeys(node: PhysicalNode, port: number): readonly ColumnIndex[] | undefined {
  switch (node.kind) {
    case 'scan':
    case 'values':
    case 'calc':
    case 'watermarkAssigner':
    case 'union':
    case 'sink':
      return undefined;
    case 'limit':
    case 'sort':
      return [];
    case 'deduplicate':
    case 'windowDeduplicate':
      return node.key;
    case 'rank':
    case 'windowRank':
      return node.partitionBy;
    case 'groupAggregate':
    case 'windowAggregate':
      return node.groupBy;
    case 'windowTableFunction':
      return node.windowing.shape.kind === 'SESSION' ? node.windowing.shape.partitionBy : undefined;
    case 'overAggregate':
      return node.windows[0].partitionBy;
    case 'join':
    case 'intervalJoin':
    case 'windowJoin':
    case 'temporalJoin':
      return keysOfSide(node, port === 0 ? 'left' : 'right');
  }
}

/** The node's own line. For an aggregate in halves it is the global one. */
export function streamingLabel(node: PhysicalNode, section: Section): Label {
  switch (node.kind) {
    case 'scan':
      return scanLabel(node);
    case 'values':
      return valuesLabel(node, section, 'streaming');
    case 'calc':
      return calcLabel(node, section);
    case 'watermarkAssigner':
      return watermarkAssignerLabel(node, section);
    case 'deduplicate':
      return deduplicateLabel(node, section);
    case 'rank':
      return rankLabel(node);
    case 'limit':
      return limitLabel(node);
    case 'sort':
      return label('TemporalSort', { orderBy: printOrder(node.input, node.orderBy) });
    case 'groupAggregate':
      return groupAggregateLabel(node);
    case 'union':
      return unionLabel(node);
    case 'windowTableFunction':
      return windowTableFunctionLabel(node);
    case 'windowAggregate':
      return hasLocalHalf(node) ? windowAggregateHalves(node).global : windowAggregateLabel(node);
    case 'windowRank':
      return windowRankLabel(node);
    case 'windowDeduplicate':
      return windowDeduplicateLabel(node);
    case 'overAggregate':
      return overAggregateLabel(node);
    case 'join':
      return joinLabel(node, section);
    case 'intervalJoin':
      return intervalJoinLabel(node, section);
    case 'windowJoin':
      return windowJoinLabel(node, section);
    case 'temporalJoin':
      return temporalJoinLabel(node, section);
    case 'sink':
      return sinkLabel(node);
  }
}
