import { describeNode, printChangelogMode } from '../planner/explain/index.js';
import { type Attribute, printLine } from '../planner/explain/plan-line.js';
import type { PhysicalNode, Plan } from '../planner/physical.js';
import { inputsOf, nodesOf } from '../planner/tree.js';
import type { Column, SqlType } from '../sql/types.js';

/** A plan node as plain data, which a worker can post. */
export interface OperatorInfo {
  /** As in the execution plan, and numbered if several share it. */
  readonly name: string;
  readonly attributes: readonly Attribute[];
  readonly line: string;
  readonly columns: readonly Column[];
  readonly changelogMode: string;
  /** Positions among the plan's operators. */
  readonly inputs: readonly number[];
  /** What a source reads. */
  readonly table?: string;
  readonly assignsWatermarks: boolean;
  /** The type in which the watermarks that it emits are printed. */
  readonly timeType?: SqlType;
}

/** In the order of `nodesOf`: sources first and the root last. */
export function operatorsOf(plan: Plan): OperatorInfo[] {
  const nodes = nodesOf(plan.root);
  const lines = nodes.map((node) => describeNode(node, plan.mode));
  const names = numbered(lines.map(({ name }) => name));
  const positions = new Map(nodes.map((node, position) => [node, position]));
  const operators: OperatorInfo[] = [];
  for (const [position, node] of nodes.entries()) {
    const inputs = inputsOf(node).map((input) => positions.get(input) ?? 0);
    operators.push({
      name: names[position],
      attributes: lines[position].attributes,
      line: printLine(lines[position]),
      columns: (node === plan.root && node.kind !== 'sink' ? plan : node).columns.map(plainColumn),
      changelogMode: printChangelogMode(node.changelog),
      inputs,
      table: node.kind === 'scan' ? node.table.name : node.kind === 'values' ? 'VALUES' : undefined,
      assignsWatermarks: node.kind === 'watermarkAssigner',
      timeType:
        node.kind === 'watermarkAssigner'
          ? ({ ...node.columns[node.rowtime].type, precision: 3 } as SqlType)
          : inputs.map((input) => operators[input].timeType).find(Boolean),
    });
  }
  return operators;
}

export function plainColumn({ name, type }: Column): Column {
  return { name, type };
}

function numbered(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name, position) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 || names.includes(name, position + 1) ? `${name} #${count}` : name;
  });
}

/** Whether a watermark can release a row of this node, or make one late. */
export function heedsWatermarks(node: PhysicalNode): boolean {
  switch (node.kind) {
    case 'scan':
    case 'values':
    case 'calc':
    case 'watermarkAssigner':
    case 'rank':
    case 'limit':
    case 'groupAggregate':
    case 'union':
    case 'join':
    case 'sink':
      return false;
    case 'deduplicate':
      return node.keep === 'first' && node.order === 'rowtime';
    case 'windowTableFunction':
      return node.windowing.shape.kind === 'SESSION';
    case 'sort':
    case 'windowAggregate':
    case 'windowRank':
    case 'windowDeduplicate':
    case 'overAggregate':
    case 'intervalJoin':
    case 'windowJoin':
    case 'temporalJoin':
      return true;
  }
}
