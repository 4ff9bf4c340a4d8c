// The batch nodes that sort, limit and rank.
import type { Limit, Rank, Sort } from '../../physical.js';
import { printOrder, printRankRange } from '../labels/ranks.js';
import { draws, label, listNames, type Step } from '../step.js';
import type { Estimates } from './estimates.js';
import {
  CPU,
  deliver,
  meetsOrder,
  meetsSpread,
  orderedBy,
  type Relation,
  sorted,
  spreadBy,
  unordered,
  type Way,
  way,
} from './search.js';

export function sort(node: Sort, input: Relation): Relation {
  return {
    node,
    rows: input.rows,
    ways: ({ spread, order }) =>
      meetsSpread([], spread) && meetsOrder(node.orderBy, order)
        ? [sorted(input, deliver(input, { spread: 'single' }), node.orderBy)]
        : [],
  };
}

/** Each task keeps its own first rows, and one task then keeps the first of those. */
export function limit(node: Limit, input: Relation, rows: number): Relation {
  const { orderBy, offset, fetch } = node;
  const end = offset + (fetch ?? Infinity);
  const half = (global: boolean, from: Relation): Way => {
    const line = label(orderBy.length ? 'SortLimit' : 'Limit', {
      orderBy: printOrder(node.input, orderBy) || undefined,
      offset: global ? offset : 0,
      fetch: global ? (fetch ?? 'unlimited') : end,
      global,
    });
    const cpu = CPU.compare * from.rows * (orderBy.length * Math.log(Math.max(2, Math.min(from.rows, end))) || 1);
    return way(node, () => line, cpu, [{ from, spread: global ? 'single' : undefined, waits: orderBy.length > 0 }]);
  };
  const local = fetch === undefined ? input : unordered(node, Math.min(input.rows, end), () => [half(false, input)]);
  return {
    node,
    rows,
    ways: ({ spread, order }) => (meetsSpread([], spread) && meetsOrder(orderBy, order) ? [half(true, local)] : []),
  };
}

function isShuffled(step: Step): boolean {
  return step.sorts || draws(step, 'calc') ? isShuffled(step.inputs[0]) : step.exchange !== undefined;
}

/** With partitions, the local half is left out only where they are already apart. */
export function rank(node: Rank, input: Relation, estimates: Estimates): Relation {
  const { partitionBy } = node;
  const order = [...orderedBy(partitionBy), ...node.orderBy.filter((key) => !partitionBy.includes(key.column))];
  const half = (emits: Rank, global: boolean, from: Relation): Way => {
    const line = label('Rank', {
      rankType: node.rankFunction,
      rankRange: printRankRange(emits),
      partitionBy: listNames(node.input, partitionBy),
      orderBy: printOrder(node.input, node.orderBy),
      global,
      select: listNames(emits),
    });
    const spread = global ? spreadBy(partitionBy) : undefined;
    return way(emits, () => line, CPU.function * from.rows, [{ from, spread, order }]);
  };
  const needsNoLocalHalf = ({ step }: Way): boolean => !partitionBy.length || !isShuffled(step.inputs[0]);
  const leaders = { ...node, start: 1, columns: node.input.columns };
  const local = unordered(leaders, estimates.ranked(leaders, input.rows), () => [half(leaders, false, input)]);
  return {
    node,
    rows: estimates.rows(node),
    ways: (need) =>
      meetsSpread(partitionBy, need.spread) && meetsOrder(need.spread ? order : [], need.order)
        ? [half(node, true, local), ...[half(node, true, input)].filter(needsNoLocalHalf)]
        : [],
  };
}
