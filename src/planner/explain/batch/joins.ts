// A batch join hashes, loops or merges. Small inputs are broadcast, and for the smallest a nested loop is the cheapest.
import type { ColumnIndex } from '../../../sql/types.js';
import type { PhysicalNode, TwoInputs } from '../../physical.js';
import { joinAttributes, keysOfSide } from '../labels/joins.js';
import { label, mapSteps, type Spread, type Step } from '../step.js';
import type { Estimates } from './estimates.js';
import {
  CPU,
  type Input,
  type Layout,
  layoutBelow,
  meetsOrder,
  orderedBy,
  type Relation,
  sortCpu,
  spreadBy,
  type Way,
  way,
} from './search.js';

type Side = 'left' | 'right';
type JoinNode = PhysicalNode & TwoInputs;
type Sides<T> = Readonly<Record<Side, T>>;

interface Algorithm {
  readonly name: 'HashJoin' | 'NestedLoopJoin' | 'SortMergeJoin';
  /** The side that is stored before the other is read. */
  readonly build?: Side;
  readonly spreads: Sides<Spread | undefined>;
  readonly cpu: number;
  readonly singleRow?: true;
}

const BROADCAST_BYTES = 1024 * 1024;
const SINGLE_ROW_DISCOUNT = 0.99;

export function join(node: JoinNode, inputs: Sides<Relation>, estimates: Estimates): Relation {
  const sizes = { left: estimates.expectedSize(node.left), right: estimates.expectedSize(node.right) };
  const algorithms = [
    ...hashJoin(node, inputs, sizes),
    ...sortMergeJoin(node, inputs),
    ...nestedLoopJoins(node, inputs, sizes),
  ];
  const wayOf = (algorithm: Algorithm, passing: Partial<Sides<Layout>>): Way => {
    const { name, build, spreads, cpu, singleRow } = algorithm;
    const isBroadcast = (name === 'HashJoin' && build && spreads[build] === 'broadcast') || undefined;
    const input = (side: Side): Input => ({
      from: inputs[side],
      spread: spreads[side],
      builds: side === build,
      waits: !build,
      passing: passing[side],
    });
    const describe: Step['label'] = (section) =>
      label(name, { ...joinAttributes(node, section), isBroadcast, build, singleRowJoin: singleRow });
    return way(node, describe, cpu, [input('left'), input('right')]);
  };
  return {
    node,
    rows: estimates.rows(node),
    ways: ({ spread, order }) =>
      algorithms.flatMap((algorithm) => {
        const passing = spread ? passSpread(node, algorithm, spread) : {};
        const mergedBy = algorithm.build || typeof spread !== 'object' ? [] : spread.keys.slice(0, node.keys.length);
        return passing && meetsOrder(orderedBy(mergedBy), order) ? [wayOf(algorithm, passing)] : [];
      }),
  };
}

/** The side that must be built if the other is to stay where it is. Either will do for an inner join. */
function sideToBroadcast({ type }: JoinNode): Side | undefined {
  if (type === 'inner' || type === 'full') return undefined;
  return type === 'right' ? 'left' : 'right';
}

function broadcasting(build: Side): Sides<Spread | undefined> {
  return { left: undefined, right: undefined, [build]: 'broadcast' };
}

function shuffling(node: JoinNode): Sides<Spread> {
  return { left: spreadBy(keysOfSide(node, 'left'), true), right: spreadBy(keysOfSide(node, 'right'), true) };
}

function hashJoin(node: JoinNode, inputs: Sides<Relation>, sizes: Sides<number>): Algorithm[] {
  if (!node.keys.length) return [];
  const cpu = CPU.hash * (inputs.left.rows + inputs.right.rows);
  const { left, right } = sizes;
  const smaller = left < right ? 'left' : 'right';
  const sent = sideToBroadcast(node) ?? smaller;
  if (node.type !== 'full' && sizes[sent] <= BROADCAST_BYTES) {
    return [{ name: 'HashJoin', build: sent, spreads: broadcasting(sent), cpu }];
  }
  const build = left === right && node.type !== 'semi' && node.type !== 'anti' ? 'left' : smaller;
  return [{ name: 'HashJoin', build, spreads: shuffling(node), cpu }];
}

function sortMergeJoin(node: JoinNode, { left, right }: Sides<Relation>): Algorithm[] {
  const keyCount = node.keys.length;
  const cpu = sortCpu(left.rows, keyCount) + sortCpu(right.rows, keyCount) + CPU.compare * (left.rows + right.rows);
  return keyCount ? [{ name: 'SortMergeJoin', spreads: shuffling(node), cpu }] : [];
}

function nestedLoopJoins(node: JoinNode, inputs: Sides<Relation>, sizes: Sides<number>): Algorithm[] {
  const loop = (build: Side, discount = 1): Algorithm => ({
    name: 'NestedLoopJoin',
    build,
    spreads: node.type === 'full' ? { left: 'single', right: 'single' } : broadcasting(build),
    cpu: inputs.left.rows * inputs.right.rows * discount,
  });
  const required = sideToBroadcast(node);
  const usual = loop(required ?? (sizes.left <= sizes.right ? 'left' : 'right'));
  const single = (required ? [required] : (['left', 'right'] as const)).find((side) => isSingleRow(node[side]));
  return single ? [usual, { ...loop(single, SINGLE_ROW_DISCOUNT), singleRow: true }] : [usual];
}

function isSingleRow(node: PhysicalNode): boolean {
  return node.kind === 'calc' ? isSingleRow(node.input) : node.kind === 'groupAggregate' && !node.groupBy.length;
}

/** What the inputs must give for the join's own rows to be spread as needed. Undefined if nothing will do. */
function passSpread(node: JoinNode, { build, spreads }: Algorithm, need: Spread): Partial<Sides<Layout>> | undefined {
  if (typeof need !== 'object') return undefined;
  const width = node.left.columns.length;
  const within = (side: Side, column: ColumnIndex): ColumnIndex | undefined => {
    if (side === 'left') return column < width ? column : undefined;
    return column >= width ? column - width : undefined;
  };
  if (build && typeof spreads[build] === 'string') {
    const probe = build === 'left' ? 'right' : 'left';
    const layout = layoutBelow({ spread: need }, (column) => within(probe, column));
    return layout && { [probe]: layout };
  }
  const keys = need.keys.flatMap(
    (column) =>
      node.keys.find(
        (key) =>
          (node.type !== 'right' && key.left === within('left', column)) ||
          (node.type !== 'left' && key.right === within('right', column)),
      ) ?? [],
  );
  if (node.type === 'full' || keys.length !== node.keys.length || (need.exact && keys.length !== need.keys.length))
    return undefined;
  const hashed = (side: Side): Layout => ({ spread: { keys: keys.map((key) => key[side]), exact: true } });
  return { left: hashed('left'), right: hashed('right') };
}

/** A hash join of two shuffled inputs may still turn into a broadcast while it runs, unless it is a full join. */
export function makeJoinsAdaptive(roots: readonly Step[]): Step[] {
  return mapSteps(roots, (step, inputs) => {
    const { name, attributes } = step.label('execution');
    const isShuffled = name === 'HashJoin' && inputs.every((input) => input.exchange?.startsWith('hash'));
    if (!isShuffled || ('type' in step.node && step.node.type === 'full')) return { ...step, inputs };
    const adaptive = label('AdaptiveJoin', { originalJoin: 'ShuffleHashJoin', ...Object.fromEntries(attributes) });
    return { ...step, inputs, label: () => adaptive };
  });
}
