// Flink chooses a batch plan by cost. A Relation offers ways to make its rows, and `deliver` takes the cheapest one that
// lays them out as their reader needs, adding an Exchange and a Sort where that is cheaper.
import type { ColumnIndex } from '../../../sql/types.js';
import type { PhysicalNode } from '../../physical.js';
import type { SortKey } from '../../terms.js';
import { printOrder } from '../labels/ranks.js';
import { exchange, label, printSpread, type Reading, type Spread, type Step } from '../step.js';
import { sentSize, storedSize } from './row-sizes.js';

export type Order = readonly Pick<SortKey, 'column' | 'descending' | 'nullsFirst'>[];

export interface Layout {
  readonly spread?: Spread;
  readonly order?: Order;
}

/** Costs include the inputs'. `bytes` only breaks ties. */
export interface Way {
  readonly step: Step;
  readonly cpu: number;
  readonly bytes: number;
}

export interface Relation {
  readonly node: PhysicalNode;
  readonly rows: number;
  /** The ways that meet the layout with nothing added on top. There is at least one for the empty layout. */
  ways(need: Layout): readonly Way[];
  /** Whether, asked for a spread and an order, it also offers the spread alone. By default it does. */
  settlesForSpread?(need: Layout): boolean;
}

/** What one row costs. */
export const CPU = { compare: 4, hash: 8, function: 12, serialize: 160 } as const;

const NETWORK_WEIGHT = 4;

/** The layouts that any way of any reader has asked of a relation. What meets one of them may serve another. */
const asked = new WeakMap<Relation, Map<string, Layout>>();
let delivered = new WeakMap<Relation, Map<string, Way>>();

/** The first search only learns what is asked of each relation. */
export function cheapestPlan(root: Relation): Step {
  deliver(root);
  delivered = new WeakMap();
  return deliver(root).step;
}

function keyOf({ spread, order = [] }: Layout): string {
  return JSON.stringify([spread, order.map((by) => [by.column, by.descending, by.nullsFirst])]);
}

function tableOf<T>(tables: WeakMap<Relation, Map<string, T>>, relation: Relation): Map<string, T> {
  const table = tables.get(relation) ?? new Map<string, T>();
  tables.set(relation, table);
  return table;
}

export function deliver(relation: Relation, need: Layout = {}): Way {
  const known = tableOf(delivered, relation);
  const key = keyOf(need);
  let best = known.get(key);
  if (!best) {
    tableOf(asked, relation).set(key, need);
    best = cheapestFor(relation, need);
    known.set(key, best);
  }
  return best;
}

function cheapestFor(relation: Relation, need: Layout): Way {
  const { spread, order = [] } = need;
  if (!spread && !order.length) return relation.ways(need).reduce(cheaper);
  const serving = [...tableOf(asked, relation).values()].filter(
    (layout) => satisfies(layout.spread, spread) && meetsOrder(layout.order ?? [], order),
  );
  const own = serving.flatMap((layout) => relation.ways(layout));
  if (order.length) {
    const unsorted =
      relation.settlesForSpread?.(need) === false ? cheapestFor(relation, { spread }) : deliver(relation, { spread });
    return [sorted(relation, unsorted, order), ...own].reduce(cheaper);
  }
  const exchanges = [need, ...serving].flatMap((layout) => (layout.spread ? [shuffled(relation, layout.spread)] : []));
  return [...exchanges, ...own].reduce(cheaper);
}

function cheaper(first: Way, second: Way): Way {
  const isTie = Math.abs(first.cpu - second.cpu) <= first.cpu * 1e-12;
  return (isTie ? second.bytes < first.bytes : second.cpu < first.cpu) ? second : first;
}

function shuffled(relation: Relation, spread: Spread): Way {
  const { step, cpu, bytes } = deliver(relation);
  const routing = typeof spread === 'object' ? CPU.hash * spread.keys.length : Number(spread === 'single');
  return {
    step: exchange(step, printSpread(relation.node, spread)),
    cpu: cpu + (routing + CPU.serialize) * relation.rows,
    bytes: bytes + NETWORK_WEIGHT * relation.rows * sentSize(relation.node),
  };
}

export function sortCpu(rows: number, keyCount: number): number {
  return CPU.compare * keyCount * rows * Math.max(Math.log(rows), 1);
}

export function sorted({ node, rows }: Pick<Relation, 'node' | 'rows'>, input: Way, order: Order): Way {
  const line = label('Sort', { orderBy: printOrder(node, order) });
  return {
    step: { node, label: () => line, inputs: [input.step], readings: [{ waits: true }], sorts: true },
    cpu: input.cpu + sortCpu(rows, order.length),
    bytes: input.bytes + rows * storedSize(node),
  };
}

export interface Input extends Layout, Pick<Reading, 'waits' | 'builds'> {
  readonly from: Relation;
  /** A stronger layout than the step itself needs, which it passes on to its own reader. */
  readonly passing?: Layout;
}

/** A step that costs `cpu`, over the cheapest delivery of each input. */
export function way(node: PhysicalNode, describe: Step['label'], cpu: number, inputs: readonly Input[]): Way {
  const below = inputs.map(({ from, spread, order, passing }) => deliver(from, { spread, order, ...passing }));
  const readings = inputs.map(({ spread, order, waits, builds }) => ({ spread, sorted: !!order, waits, builds }));
  return {
    step: { node, label: describe, inputs: below.map(({ step }) => step), readings },
    cpu: below.reduce((sum, input) => sum + input.cpu, cpu),
    bytes: below.reduce((sum, input) => sum + input.bytes, 0),
  };
}

/** A relation that promises no layout. */
export function unordered(node: PhysicalNode, rows: number, ways: () => readonly Way[]): Relation {
  return { node, rows, ways: (need) => (need.spread || need.order?.length ? [] : ways()) };
}

export function spreadBy(keys: readonly ColumnIndex[], exact = false): Spread {
  return keys.length ? { keys, exact } : 'single';
}

export function orderedBy(columns: readonly ColumnIndex[]): Order {
  return columns.map((column) => ({ column, descending: false, nullsFirst: true }));
}

/** Whether rows that are spread by `keys`, or all in one task if there are none, are spread as needed. */
export function meetsSpread(keys: readonly ColumnIndex[], need: Spread | undefined): boolean {
  if (typeof need !== 'object') return need === undefined || (need === 'single' && !keys.length);
  const compared = need.exact ? need.keys : need.keys.slice(0, keys.length);
  return keys.length > 0 && compared.join() === keys.join();
}

export function satisfies(given: Spread | undefined, need: Spread | undefined): boolean {
  if (typeof given !== 'object' || typeof need !== 'object') return !need || given === need;
  if (need.exact) return given.exact && given.keys.join() === need.keys.join();
  return given.keys.every((key) => need.keys.includes(key));
}

export function meetsOrder(order: Order, need: Order = []): boolean {
  return need.every(
    ({ column, descending, nullsFirst }, at) =>
      order[at]?.column === column && order[at].descending === descending && order[at].nullsFirst === nullsFirst,
  );
}

/** The same layout in the input's columns. Undefined if the input lacks one of them. */
export function layoutBelow(
  { spread, order = [] }: Layout,
  sourceOf: (column: ColumnIndex) => ColumnIndex | undefined,
): Layout | undefined {
  const keys = typeof spread === 'object' ? spread.keys : [];
  const sources = [...keys, ...order.map((by) => by.column)].flatMap((column) => sourceOf(column) ?? []);
  if (spread === 'broadcast' || sources.length < keys.length + order.length) return undefined;
  return {
    spread: typeof spread === 'object' ? { ...spread, keys: sources.slice(0, keys.length) } : spread,
    order: order.map((by, at) => ({ ...by, column: sources[keys.length + at] })),
  };
}
