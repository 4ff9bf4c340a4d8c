import type { ColumnIndex } from '../../sql/types.js';
import { namesOf } from '../nodes.js';
import type { ChangelogMode, PhysicalNode } from '../physical.js';
import type { PlanNode } from '../terms.js';
import type { Attribute, Section } from './plan-line.js';

/** A line without its inputs. */
export interface Label {
  readonly name: string;
  readonly attributes: readonly Attribute[];
}

/** One operator as a cluster would run it. A physical node is drawn as one step or several. */
export interface Step {
  readonly label: (section: Section) => Label;
  readonly inputs: readonly Step[];
  /** The node whose rows it makes or moves. */
  readonly node: PhysicalNode;
  /** Set if it only moves rows between tasks: `single`, `hash[a, b]` and the like. */
  readonly exchange?: string;
  /** Batch mode only: how it reads each input. */
  readonly readings?: readonly Reading[];
  /** Batch mode only: it is a Sort. */
  readonly sorts?: boolean;
}

/** How rows are divided among tasks. Keys that are not `exact` are also met by a hash of the first few of them. */
export type Spread = 'single' | 'broadcast' | { readonly keys: readonly ColumnIndex[]; readonly exact: boolean };

export interface Reading {
  readonly spread?: Spread;
  /** It relies on the order of the rows. */
  readonly sorted?: boolean;
  /** It emits nothing until this input has ended. */
  readonly waits?: boolean;
  /** A join's build side, which is stored whole before the other side is read. */
  readonly builds?: boolean;
}

/** Rebuilds a graph from its sources up. A step with several readers is rebuilt once. */
export function mapSteps(roots: readonly Step[], rebuild: (step: Step, inputs: Step[]) => Step): Step[] {
  const rebuilt = new Map<Step, Step>();
  const visit = (step: Step): Step => {
    const result = rebuilt.get(step) ?? rebuild(step, step.inputs.map(visit));
    rebuilt.set(step, result);
    return result;
  };
  return roots.map(visit);
}

/** Leaves out the attributes that have no value. */
export function label(
  name: string,
  attributes: Readonly<Record<string, string | number | boolean | undefined>>,
): Label {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return { name, attributes: given.map(([key, value]) => [key, String(value)]) };
}

export function exchange(input: Step, distribution: string, shuffleMode?: string): Step {
  const line = label('Exchange', { distribution, shuffle_mode: shuffleMode });
  return { label: () => line, inputs: [input], node: input.node, exchange: distribution };
}

/** Whether the step is the node of this kind itself, and no Exchange or Sort above it. */
export function draws<Kind extends PhysicalNode['kind']>(
  step: Step,
  kind: Kind,
): step is Step & { readonly node: PhysicalNode & { readonly kind: Kind } } {
  return step.node.kind === kind && !step.exchange && !step.sorts;
}

export function listNames(node: PlanNode, positions?: readonly ColumnIndex[]): string {
  return (positions?.map((position) => node.columns[position].name) ?? namesOf(node)).join(', ');
}

export function distributionBy(node: PlanNode, keys: readonly ColumnIndex[]): string {
  return keys.length ? `hash[${listNames(node, keys)}]` : 'single';
}

export function printSpread(node: PlanNode, spread: Spread | undefined): string {
  return typeof spread === 'object' ? distributionBy(node, spread.keys) : (spread ?? 'any');
}

export function printChangelogMode({ updateBefore, updateAfter, deletes }: ChangelogMode): string {
  return `I${updateBefore ? ',UB' : ''}${updateAfter ? ',UA' : ''}${deletes ? ',D' : ''}`;
}
