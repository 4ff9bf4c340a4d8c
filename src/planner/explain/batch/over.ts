// Batch OVER windows: one OverAggregate for each run of windows with the same partitions and order.
import type { Column } from '../../../sql/types.js';
import type { OverAggregate } from '../../physical.js';
import { compareWindows, type OverFunction, type OverWindow } from '../../terms.js';
import { overKeys, printFrame, printOverFunction } from '../labels/over.js';
import { type Label, label, listNames } from '../step.js';
import {
  CPU,
  layoutBelow,
  meetsOrder,
  type Order,
  orderedBy,
  type Relation,
  satisfies,
  spreadBy,
  way,
} from './search.js';

export function overAggregate(node: OverAggregate, input: Relation): Relation {
  const windows = node.windows.toSorted(compareWindows);
  const results = resultColumns(node, windows);
  let relation = input;
  for (const run of runsOf(windows, (a, b) => compareWindows(a, b) === 0)) {
    const added = results.splice(0, run.flatMap((window) => window.functions).length);
    const { node: below } = relation;
    relation = oneStep({ ...node, input: below, windows: run, columns: [...below.columns, ...added] }, relation);
  }
  return relation;
}

function runsOf<T>(items: readonly T[], belongTogether: (a: T, b: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongTogether(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Flink applies the windows' new order to the names twice, so a result may be printed under another's name. */
function resultColumns(node: OverAggregate, sortedWindows: readonly OverWindow[]): Column[] {
  const written = node.windows.flatMap((window) => window.functions);
  const origins = sortedWindows.flatMap((window) => window.functions).map((call) => written.indexOf(call));
  const results = node.columns.slice(node.input.columns.length);
  return origins.map((origin) => ({ name: results[origins[origin]].name, type: results[origin].type }));
}

function orderOf({ partitionBy, orderBy }: OverWindow): Order {
  const partitions = orderedBy(partitionBy).map((key) => orderBy.find((by) => by.column === key.column) ?? key);
  return [...partitions, ...orderBy.filter((key) => !partitionBy.includes(key.column))];
}

function oneStep(node: OverAggregate, from: Relation): Relation {
  const [{ partitionBy }] = node.windows;
  const order = orderOf(node.windows[0]);
  const line = overLabel(node);
  const cpu = CPU.function * from.rows * (node.columns.length - node.input.columns.length);
  return {
    node,
    rows: from.rows,
    settlesForSpread: ({ spread }) => typeof spread !== 'object' || spread.keys.join() === partitionBy.join(),
    ways: (need) => {
      if (!satisfies(spreadBy(partitionBy, true), need.spread)) return [];
      // With no order of its own it keeps its input's.
      const kept = layoutBelow({ order: need.order }, (column) =>
        column < node.input.columns.length ? column : undefined,
      );
      if (order.length ? !meetsOrder(order, need.order) : !kept) return [];
      const passing = order.length ? undefined : { order: kept?.order };
      return [way(node, () => line, cpu, [{ from, spread: spreadBy(partitionBy), order, passing }])];
    },
  };
}

function familyOf({ name }: OverFunction): string {
  if (name === 'LAG' || name === 'LEAD') return 'offset';
  return name === 'ROW_NUMBER' || name.endsWith('RANK') ? 'rank' : 'aggregate';
}

function overLabel(node: OverAggregate): Label {
  let column = node.input.columns.length;
  const groups = node.windows.flatMap((window) =>
    runsOf(window.functions, (a, b) => familyOf(a) === familyOf(b)).map((calls) => {
      const items = calls.map((call) => `${printOverFunction(call, node.input)} AS ${node.columns[column++].name}`);
      return `${items.join(', ')} ${printFrame(window)}`;
    }),
  );
  return label('OverAggregate', {
    ...overKeys(node.windows[0], node.input),
    ...Object.fromEntries(groups.map((group, at) => [`window#${at}`, group])),
    select: listNames(node),
  });
}
