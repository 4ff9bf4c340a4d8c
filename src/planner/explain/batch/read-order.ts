// A join stores its build side before it reads the other. That orders the steps below it, and where both sides come
// from one reused step, an Exchange must hold the rows of one back.
import { exchange, mapSteps, printSpread, type Reading, type Step } from '../step.js';

type Holds = (reading: Reading) => boolean;

const isStored: Holds = (reading) => !!reading.builds;
const isStoredOrAwaited: Holds = (reading) => !!(reading.builds || reading.waits);

/** For each step, those that must have run before it. It ends at the `edge` of a part of the plan. */
class Precedence {
  private readonly earlier = new Map<Step, Step[]>();

  constructor(
    private readonly holds: Holds,
    private readonly edge: readonly Step[] = [],
  ) {}

  /** Puts `build` before whatever feeds `probe` row by row. False, with no change, if that would close a loop. */
  order(build: Step, probe: Step): boolean {
    const feeders = this.feedersOf(probe);
    const upstream = new Set([build]);
    for (const step of upstream) for (const before of this.before(step)) upstream.add(before);
    if (feeders.some((feeder) => upstream.has(feeder))) return false;
    for (const feeder of feeders) this.earlier.set(feeder, [...(this.earlier.get(feeder) ?? []), build]);
    return true;
  }

  /** The length of the longest chain of steps before this one. */
  depth(step: Step, known = new Map<Step, number>()): number {
    const depth = known.get(step) ?? 1 + Math.max(-1, ...this.before(step).map((before) => this.depth(before, known)));
    known.set(step, depth);
    return depth;
  }

  private inputsOf(step: Step): readonly Step[] {
    return this.edge.includes(step) ? [] : step.inputs;
  }

  private before(step: Step): Step[] {
    return [...this.inputsOf(step), ...(this.earlier.get(step) ?? [])];
  }

  private feedersOf(probe: Step): Step[] {
    const flowing = (step: Step): Step[] =>
      step.exchange ? [] : this.inputsOf(step).filter((_, port) => !this.holds(step.readings?.[port] ?? {}));
    const reached = new Set([probe]);
    for (const step of reached) for (const input of flowing(step)) reached.add(input);
    return [...reached].filter((step) => !flowing(step).length);
  }
}

function buildPort(step: Step): number {
  return step.readings?.findIndex(isStored) ?? -1;
}

function separateSides(roots: readonly Step[], holds: Holds, shuffleMode?: string): Step[] {
  const precedence = new Precedence(holds);
  return mapSteps(roots, (step, inputs) => {
    const build = buildPort(step);
    const probe = inputs[1 - build];
    if (build < 0 || precedence.order(inputs[build], probe)) return { ...step, inputs };
    const held = probe.exchange
      ? exchange(probe.inputs[0], probe.exchange, shuffleMode)
      : exchange(probe, printSpread(probe.node, step.readings?.[1 - build].spread), shuffleMode);
    return { ...step, inputs: inputs.with(1 - build, held) };
  });
}

/** The second pass is for steps that may be fused, between which no buffer holds rows back. */
export function breakDeadlocks(roots: readonly Step[]): Step[] {
  return separateSides(separateSides(roots, isStoredOrAwaited, 'BATCH'), isStored);
}

/** For each input of fused steps, its turn to be read. `members` lists readers before what they read. */
export function readOrder(members: readonly Step[], inputs: readonly Step[]): number[] {
  const precedence = new Precedence(isStored, inputs);
  for (const member of members.toReversed()) {
    const build = buildPort(member);
    if (build >= 0) precedence.order(member.inputs[build], member.inputs[1 - build]);
  }
  const depths = inputs.map((input) => precedence.depth(input));
  const turns = [...new Set(depths)].sort((a, b) => a - b);
  return depths.map((depth) => turns.indexOf(depth));
}
