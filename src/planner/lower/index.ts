// Chooses each node's operator. Going down the plan, each node is told whether its consumer needs UPDATE_BEFORE.
import { sinkAccepts } from '../../connectors/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { windowPlanning } from '../../diagnostics/planning-windows.js';
import { changesOf, isInsertOnly } from '../changelog/changes.js';
import { requireInserts } from '../changelog/refusal.js';
import { canOmitUpdateBefore } from '../changelog/update-before.js';
import type { PlanningContext } from '../context.js';
import type { LogicalNode, Sink } from '../logical.js';
import { holds, upsertKeysOf } from '../metadata/keys.js';
import { isIdentity, namesOf } from '../nodes.js';
import type { Calc, ChangelogMode, PhysicalNode } from '../physical.js';
import { inline } from '../rules/inline.js';
import { lowerAggregate, lowerGroupWindow } from './aggregate.js';
import { lowerJoin } from './join.js';
import type { Lowering } from './lowering.js';
import { lowerOver } from './over.js';
import { lowerRank } from './rank.js';
import { lowerSort } from './sort.js';

const INSERT_ONLY: ChangelogMode = { updateBefore: false, updateAfter: false, deletes: false };

export function lower(node: LogicalNode, needsUpdateBefore: boolean, context: PlanningContext): PhysicalNode {
  const changelog = context.mode === 'batch' || node.kind === 'sink' ? INSERT_ONLY : modeOf(node, needsUpdateBefore);
  const lowering: Lowering = {
    ...context,
    changelog,
    input: (input, updateBefore) => lower(input, updateBefore, context),
  };
  const passOn = (input: LogicalNode): PhysicalNode => lowering.input(input, changelog.updateBefore);
  switch (node.kind) {
    case 'scan':
    case 'values':
      return { ...node, changelog };
    case 'calc':
      return withoutReordering({
        ...node,
        input: passOn(node.input),
        inputNames: node.input.kind === 'over' ? namesOf(node.input) : undefined,
        changelog,
      });
    case 'watermarkAssigner':
      return { ...node, input: passOn(node.input), changelog };
    case 'union':
      return { ...node, inputs: node.inputs.map(passOn), changelog };
    case 'windowFunction': {
      const { shape, time, columns, range } = node;
      if (context.mode === 'batch' && shape.kind === 'SESSION') fail(windowPlanning.sessionInBatch(range));
      const input = lowering.input(node.input, changelog.updateBefore || shape.kind === 'SESSION');
      return { kind: 'windowTableFunction', input, windowing: { shape, time }, columns, range, changelog };
    }
    case 'aggregate':
      return lowerAggregate(node, lowering);
    case 'groupWindowAggregate':
      return lowerGroupWindow(node, lowering);
    case 'rank':
      return lowerRank(node, lowering);
    case 'sort':
      return lowerSort(node, lowering);
    case 'over':
      return lowerOver(node, lowering);
    case 'join':
      return lowerJoin(node, lowering);
    case 'sink':
      return lowerSink(node, lowering);
    case 'project':
    case 'filter':
    case 'correlate':
    case 'setOperation':
      throw new Error(`the optimizer left a ${node.kind} node`);
  }
}

/** Merges in the Calc that puts a window aggregate's columns in order. */
function withoutReordering(node: Calc): PhysicalNode {
  const below = node.input;
  if (below.kind !== 'calc' || below.input.kind !== 'windowAggregate' || below.condition) return node;
  const exprs = node.exprs.map((expr) => inline(expr, below.exprs));
  const condition = node.condition && inline(node.condition, below.exprs);
  return !condition && isIdentity(exprs, below.input) ? below.input : { ...node, input: below.input, exprs, condition };
}

function modeOf(node: LogicalNode, needsUpdateBefore: boolean): ChangelogMode {
  const { updates, deletes } = changesOf(node);
  return { updateBefore: updates && (needsUpdateBefore || !canOmitUpdateBefore(node)), updateAfter: updates, deletes };
}

function lowerSink(node: Sink, lowering: Lowering): PhysicalNode {
  const accepts = sinkAccepts(node.table);
  const primaryKey = node.table.primaryKey?.columns;
  const findsOldRow = !primaryKey || upsertKeysOf(node.input).some((key) => holds(primaryKey, key));
  const input = lowering.input(node.input, accepts === 'retractions' || !findsOldRow);
  if (accepts === 'inserts') requireInserts(input, { sink: node.table.name, range: node.range });
  const materializesUpserts =
    accepts !== 'inserts' && !findsOldRow && !isInsertOnly(node.input) && lowering.mode === 'streaming';
  return { ...node, input, materializesUpserts, changelog: lowering.changelog };
}
