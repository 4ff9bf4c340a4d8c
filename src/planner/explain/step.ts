import type { ColumnIndex } from '../../sql/types.js';
import type { ChangelogMode, PhysicalNode } from '../physical.js';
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
}

/** Leaves out the attributes that have no value. */
export function label(
  name: string,
  attributes: Readonly<Record<string, string | number | boolean | undefined>>,
): Label {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return { name, attributes: given.map(([key, value]) => [key, String(value)]) };
}

export function exchange(input: Step, distribution: string): Step {
  return {
    label: () => label('Exchange', { distribution }),
    inputs: [input],
    node: input.node,
    exchange: distribution,
  };
}

/** Whether the step is the node of this kind itself, and no Exchange above it. */
export function draws<Kind extends PhysicalNode['kind']>(
  step: Step,
  kind: Kind,
): step is Step & { readonly node: PhysicalNode & { readonly kind: Kind } } {
  return step.node.kind === kind && step.exchange === undefined;
}

export function namesOf(node: Pick<PhysicalNode, 'columns'>): string[] {
  return node.columns.map((column) => column.name);
}

export function listNames(node: Pick<PhysicalNode, 'columns'>, positions?: readonly ColumnIndex[]): string {
  return (positions?.map((position) => node.columns[position].name) ?? namesOf(node)).join(', ');
}

export function distributionBy(node: Pick<PhysicalNode, 'columns'>, keys: readonly ColumnIndex[]): string {
  return keys.length ? `hash[${listNames(node, keys)}]` : 'single';
}

export function printChangelogMode({ updateBefore, updateAfter, deletes }: ChangelogMode): string {
  return `I${updateBefore ? ',UB' : ''}${updateAfter ? ',UA' : ''}${deletes ? ',D' : ''}`;
}

export function isInsertOnly({ changelog }: PhysicalNode): boolean {
  return !changelog.updateAfter && !changelog.deletes;
}
