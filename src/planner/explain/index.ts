import type { RuntimeMode } from '../context.js';
import type { PhysicalNode, Plan } from '../physical.js';
import { drawBatch } from './batch/draw.js';
import { estimateRowCounts, type RowCounts } from './batch/file-sizes.js';
import { makeJoinsAdaptive } from './batch/joins.js';
import { pinLayouts } from './batch/kept-layouts.js';
import { fuseSteps } from './batch/multiple-input.js';
import { breakDeadlocks } from './batch/read-order.js';
import { describeLogical } from './logical.js';
import { type Attribute, drawTree, type PlanLine, printLine, type Section } from './plan-line.js';
import { executionTrees, shareEqualSteps } from './reuse.js';
import { shareScans } from './shared-scans.js';
import { shareSinks } from './shared-sinks.js';
import { draws, printChangelogMode, type Step } from './step.js';
import { drawStreaming, streamingLabel } from './streaming.js';

export { estimateRowCounts, printChangelogMode };

const BATCH_EXECUTION_PASSES = [breakDeadlocks, fuseSteps, pinLayouts, makeJoinsAdaptive];

/** The text of an EXPLAIN. Several plans are the INSERTs of a statement set. */
export function explainPlans(
  plans: readonly Plan[],
  showsChangelogMode: boolean,
  rowCounts: RowCounts = new Map(),
): string {
  const isStreaming = plans.every((plan) => plan.mode === 'streaming');
  const roots = shareSinks(plans.map((plan) => plan.root));
  const physical = shareScans(roots.map((root) => (isStreaming ? drawStreaming(root) : drawBatch(root, rowCounts))));
  const passes = isStreaming ? [] : BATCH_EXECUTION_PASSES;
  const execution = passes.reduce((steps, pass) => pass(steps), shareEqualSteps(physical));
  const sections = {
    'Abstract Syntax Tree': plans.map((plan) => describeLogical(plan.logical)),
    'Optimized Physical Plan': physical.map((root) =>
      isStreaming ? physicalTree(root, 'physical', showsChangelogMode) : physicalTree(root, 'batchPhysical', false),
    ),
    'Optimized Execution Plan': executionTrees(execution),
  };
  return Object.entries(sections)
    .map(([title, trees]) => `== ${title} ==\n${trees.map((tree) => drawTree(tree)).join('\n')}`)
    .join('\n');
}

function physicalTree(step: Step, section: Section, showsChangelogMode: boolean): PlanLine {
  const { name, attributes } = step.label(section);
  const mode: Attribute = ['changelogMode', draws(step, 'sink') ? 'NONE' : printChangelogMode(step.node.changelog)];
  return {
    name,
    attributes: showsChangelogMode ? [...attributes, mode] : attributes,
    inputs: step.inputs.map((input) => physicalTree(input, section, showsChangelogMode)),
  };
}

/** The node's own line of the execution plan, without its inputs. Of several steps it is the one that gives the result. */
export function describeNode(node: PhysicalNode, mode: RuntimeMode, rowCounts: RowCounts = new Map()): PlanLine {
  if (mode === 'streaming') return { ...streamingLabel(node, 'execution'), inputs: [] };
  let step = drawBatch(node, rowCounts);
  while (node.kind !== 'calc' && step.node.kind === 'calc' && !step.sorts) [step] = step.inputs;
  return { ...step.label('execution'), inputs: [] };
}

/** As Flink names a node whose updates cannot be consumed. By then it has chosen no strategy and no `_RETRACT`. */
export function describeUpdatingNode(node: PhysicalNode): string {
  const undecided =
    node.kind === 'groupAggregate'
      ? { ...node, calls: node.calls.map((call) => ({ ...call, retracts: false })) }
      : node;
  const { name, attributes } = streamingLabel(undecided, node.kind === 'deduplicate' ? 'physical' : 'execution');
  return printLine({
    name,
    attributes: attributes.map(([key, value]) => [key, key === 'strategy' ? 'UndefinedStrategy' : value]),
  });
}
