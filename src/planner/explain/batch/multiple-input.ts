// Flink fuses a join or a union with the steps that feed it without an Exchange into one MultipleInput step.
import { drawTree } from '../plan-line.js';
import { executionTrees } from '../reuse.js';
import { draws, label, mapSteps, type Step } from '../step.js';
import { readOrder } from './read-order.js';

/** Each fused step's group, whose first member is the one that emits. */
type Groups = Map<Step, Step[]>;

export function fuseSteps(roots: readonly Step[]): Step[] {
  const { steps, readers } = readersFirst(roots);
  const groups = widestGroups(steps, readers);
  for (const step of steps.toReversed()) if (isNeedlessEntrance(step, groups)) leave(step, groups);
  for (const step of steps) if (groups.get(step)?.[0] === step) trimHead(step, groups);

  const rebuilt = new Map<Step, Step>();
  return mapSteps(roots, (step, inputs) => {
    const members = groups.get(step);
    const result = members?.[0] === step ? multipleInput(members, rebuilt) : { ...step, inputs };
    rebuilt.set(step, result);
    return result;
  });
}

function readersFirst(roots: readonly Step[]): { steps: Step[]; readers: Map<Step, Step[]> } {
  const readers = new Map<Step, Step[]>(roots.map((root) => [root, []]));
  for (const step of readers.keys()) {
    for (const input of step.inputs) readers.set(input, [...(readers.get(input) ?? []), step]);
  }
  const steps = [...roots];
  const met = new Map<Step, number>();
  for (const step of steps) {
    for (const input of step.inputs) {
      met.set(input, (met.get(input) ?? 0) + 1);
      if (met.get(input) === readers.get(input)?.length) steps.push(input);
    }
  }
  return { steps, readers };
}

function widestGroups(steps: readonly Step[], readers: ReadonlyMap<Step, readonly Step[]>): Groups {
  const groups: Groups = new Map();
  for (const step of steps.filter(({ inputs, exchange }) => inputs.length && !exchange)) {
    const [first, ...others] = (readers.get(step) ?? []).map((reader) => groups.get(reader));
    const group = first && others.every((other) => other === first) ? first : step.inputs.length > 1 && [];
    if (!group) continue;
    group.push(step);
    groups.set(step, group);
  }
  return groups;
}

function leave(step: Step, groups: Groups): void {
  const group = groups.get(step);
  group?.splice(group.indexOf(step), 1);
  groups.delete(step);
}

function isUnion(step: Step): boolean {
  return draws(step, 'union') && step.inputs.length > 1;
}

/** Fusing pays where it saves a shuffle after a source. */
function readsSource(step: Step): boolean {
  return step.inputs.some((input) => draws(input, 'scan') && !input.inputs.length);
}

function isNeedlessEntrance(step: Step, groups: Groups): boolean {
  const group = groups.get(step);
  if (!group || step.inputs.some((input) => groups.get(input) === group)) return false;
  if (step.inputs.some((input) => input.exchange === 'single')) return true;
  if (readsSource(step)) return false;
  return isUnion(step) || (step.inputs.length === 1 && !step.inputs[0].exchange);
}

/** A group is headed by a join, or by a union of at least two joins. */
function trimHead(head: Step, groups: Groups): void {
  const group = groups.get(head) ?? [];
  if (group.length === 1) {
    if (isUnion(head) || !readsSource(head)) leave(head, groups);
  } else if (isUnion(head)) {
    const membersFrom = (step: Step): Step[] =>
      group.includes(step) ? [step, ...step.inputs.flatMap(membersFrom)] : [];
    const branches = head.inputs.map(membersFrom);
    const idle = branches.filter((branch) => branch.every((step) => step.inputs.length < 2 || isUnion(step)));
    if (branches.length - idle.length < 2) for (const step of [...idle.flat(), head]) leave(step, groups);
  } else if (head.inputs.length === 1) leave(head, groups);
}

function multipleInput(members: readonly Step[], rebuilt: ReadonlyMap<Step, Step>): Step {
  const edges = members
    .flatMap((member) => member.inputs.map((input, port) => ({ input, spread: member.readings?.[port].spread })))
    .filter(({ input }) => !members.includes(input));
  const inputs = edges.map(({ input }) => input);
  const numbered = (input: Step): Step => {
    const { name, attributes } = (rebuilt.get(input) ?? input).label('execution');
    return {
      node: input.node,
      inputs: [],
      label: () => ({ name: `[#${inputs.indexOf(input) + 1}] ${name}`, attributes }),
    };
  };
  const inside = mapSteps(members.slice(0, 1), (step, below) => ({
    ...step,
    inputs: step.inputs.map((input, port) => (members.includes(input) ? below[port] : numbered(input))),
  }));
  const turns = readOrder(members, inputs);
  const line = label('MultipleInput', {
    readOrder: turns.some((turn) => turn > 0) ? turns.join() : undefined,
    members: `\n${drawTree(executionTrees(inside)[0])}`.replaceAll('\n', '\\n'),
  });
  return {
    node: members[0].node,
    label: () => line,
    inputs: inputs.map((input) => rebuilt.get(input) ?? input),
    readings: edges.map(({ spread }) => ({ spread })),
  };
}
