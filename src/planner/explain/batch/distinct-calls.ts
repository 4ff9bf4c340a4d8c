// Flink has no DISTINCT aggregate in batch mode. It groups by the distinct arguments first and aggregates the groups.

import { call, columnRef, columnRefs, constant, type Expr, predicate } from '../../../sql/expression.js';
import { BIGINT, BOOLEAN, type Column, type ColumnIndex, INT, nullable } from '../../../sql/types.js';
import { ascending } from '../../nodes.js';
import type { Calc, GroupAggregate, PhysicalAggregateCall, PhysicalNode, Union } from '../../physical.js';
import { columnsOfCalls } from '../../terms.js';
import { calcOver } from './rewriting.js';

/** Copies each row once for each of its inputs, which are all Calcs over one node. */
export interface Expand extends Union {
  readonly inputs: readonly Calc[];
  readonly copied: PhysicalNode;
}

export function isExpand(node: PhysicalNode): node is Expand {
  return 'copied' in node;
}

export function removeDistinctCalls(node: GroupAggregate): PhysicalNode {
  const calls = node.calls.map((each) => (ignoresRepeats(each) ? { ...each, distinct: false } : each));
  if (!calls.some((each) => each.distinct)) return { ...node, calls };
  const [first] = calls;
  const readsAlike = calls.every(
    (each) =>
      (each.distinct || ignoresRepeats(each)) && columnsOfCalls([each]).join() === columnsOfCalls([first]).join(),
  );
  return readsAlike ? overOneGrouping({ ...node, calls }) : overGroupingSets({ ...node, calls });
}

function ignoresRepeats({ name }: PhysicalAggregateCall): boolean {
  return name === 'MIN' || name === 'MAX';
}

function grouped(input: PhysicalNode, groupBy: readonly ColumnIndex[]): GroupAggregate {
  const columns = groupBy.map((key) => input.columns[key]);
  return { kind: 'groupAggregate', input, groupBy, calls: [], columns, changelog: input.changelog };
}

/** Every call reads the same columns. A FILTER turns the other rows' arguments into NULL. */
function overOneGrouping(node: GroupAggregate): GroupAggregate {
  const { input, groupBy } = node;
  const [{ args, filter }] = node.calls;
  const kept = [...new Set([...groupBy, ...(filter === undefined ? args : [filter])])];
  const filtered = (filter === undefined ? [] : args).map((arg) => {
    const { name, type } = input.columns[arg];
    const operands = [columnRef(input.columns, kept[kept.length - 1]), columnRef(input.columns, arg)];
    return { name: `i$${name}`, expr: call('CASE', [...operands, constant(null, type)], nullable(type)) };
  });
  const exprs = [...kept.map((column) => columnRef(input.columns, column)), ...filtered.map(({ expr }) => expr)];
  const columns = [
    ...kept.map((column) => input.columns[column]),
    ...filtered.map(({ name, expr }) => ({ name, type: expr.type })),
  ];
  const below = filtered.length
    ? grouped(calcOver(input, exprs, columns), [...columns.keys()])
    : grouped(input, ascending(kept));
  const moved = (column: ColumnIndex): ColumnIndex => (filtered.length ? kept : below.groupBy).indexOf(column);
  const newArgs = args.map((arg, at) => (filtered.length ? kept.length + at : moved(arg)));
  const calls = node.calls.map((each) => ({ ...each, distinct: false, filter: undefined, args: newArgs }));
  return { ...node, input: below, groupBy: groupBy.map(moved), calls };
}

/** Each row is copied once for each set of distinct arguments, with NULL for the others' and the set's number in `$e`. */
function overGroupingSets(node: GroupAggregate): PhysicalNode {
  const setOf = (each: PhysicalAggregateCall): ColumnIndex[] => [
    ...node.groupBy,
    ...(each.distinct ? columnsOfCalls([each]) : []),
  ];
  const keys = ascending(node.calls.flatMap(setOf));
  const numberOf = (each: PhysicalAggregateCall): number =>
    keys.reduce((bits, key) => 2 * bits + Number(!setOf(each).includes(key)), 0);
  const sets = new Map(node.calls.toSorted((a, b) => numberOf(a) - numberOf(b)).map((each) => [numberOf(each), each]));
  const plain = node.calls.filter((each) => !each.distinct);
  const results = node.columns.slice(node.groupBy.length);

  // A plain call needs every value of its arguments, so it reads a copy of any that a set turns into NULL.
  const spared = ascending(columnsOfCalls(plain)).filter((arg) => keys.includes(arg) && !node.groupBy.includes(arg));
  const blanked = new Map(
    [...sets].map(([number, each]) => [number, keys.filter((key) => !setOf(each).includes(key))]),
  );
  const expand = sets.size > 1 ? expandOf(node.input, blanked, spared) : undefined;
  const setColumn = node.input.columns.length;
  const intact = (arg: ColumnIndex): ColumnIndex => (spared.includes(arg) ? setColumn + 1 + spared.indexOf(arg) : arg);
  const bySet = expand ? grouped(expand, [...keys, setColumn]) : grouped(node.input, keys);
  const below: GroupAggregate = {
    ...bySet,
    calls: plain.map((each) => ({
      ...each,
      args: each.args.map(intact),
      filter: each.filter === undefined ? undefined : intact(each.filter),
    })),
    columns: [
      ...bySet.columns,
      ...plain.map((each) => renamedIfTaken(results[node.calls.indexOf(each)], bySet.columns)),
    ],
  };

  const read = ascending([...node.groupBy, ...node.calls.flatMap((each) => (each.distinct ? each.args : []))]);
  const passed = [...read.map((key) => keys.indexOf(key)), ...plain.map((_, at) => bySet.columns.length + at)];
  const numbers = [...sets.keys()];
  const flags = [...sets].map(([number, { distinct, filter }]) => {
    const own = expand ? setNumber(columnRef(below.columns, keys.length), numbers) : constant(number, BIGINT);
    const inSet = predicate('=', [own, constant(number, INT)]);
    if (!distinct || filter === undefined) return inSet;
    return predicate('AND', [inSet, predicate('IS TRUE', [columnRef(below.columns, keys.indexOf(filter))])]);
  });
  const flagged = calcOver(
    below,
    [...passed.map((column) => columnRef(below.columns, column)), ...flags],
    [
      ...passed.map((column) => below.columns[column]),
      ...numbers.map((number) => ({ name: `$g_${number}`, type: BOOLEAN })),
    ],
  );
  const calls = node.calls.map((each) => ({
    ...each,
    distinct: false,
    name: each.distinct ? each.name : 'MIN',
    args: each.distinct ? each.args.map((arg) => read.indexOf(arg)) : [read.length + plain.indexOf(each)],
    filter: passed.length + numbers.indexOf(numberOf(each)),
  }));
  return withoutNullResults(node, {
    ...node,
    input: flagged,
    groupBy: node.groupBy.map((key) => read.indexOf(key)),
    calls,
  });
}

function renamedIfTaken(column: Column, others: readonly Column[]): Column {
  return others.some(({ name }) => name === column.name) ? { ...column, name: `${column.name}_0` } : column;
}

function expandOf(
  copied: PhysicalNode,
  blanked: ReadonlyMap<number, readonly ColumnIndex[]>,
  spared: readonly ColumnIndex[],
): Expand {
  const { changelog } = copied;
  const copies = spared.map((column) => renamedIfTaken(copied.columns[column], copied.columns));
  const columns = [...copied.columns, { name: '$e', type: BIGINT }, ...copies];
  const refs = columnRefs(copied.columns);
  const inputs = [...blanked].map(([number, blanks]): Calc => {
    const values = refs.map((ref) => (blanks.includes(ref.index) ? constant(null, ref.type) : ref));
    const exprs = [...values, constant(number, BIGINT), ...spared.map((column) => refs[column])];
    return { kind: 'calc', input: copied, exprs, columns, changelog };
  });
  return { kind: 'union', copied, inputs, columns, changelog };
}

/** What is left of GROUPING(...): a CASE that maps each set's number to itself. */
function setNumber(column: Expr, numbers: readonly number[]): Expr {
  const values = numbers.map((number) => constant(number, BIGINT));
  const cases = values.slice(0, -1).flatMap((value) => [predicate('=', [column, value]), value]);
  return call('CASE', [...cases, ...values.slice(-1)], BIGINT);
}

/** The MIN that carries a plain call's result can be NULL, even where the call's own cannot. */
function withoutNullResults(written: GroupAggregate, node: GroupAggregate): PhysicalNode {
  const exprs = columnRefs(node.columns).map((ref): Expr => {
    const carried = written.calls[ref.index - written.groupBy.length];
    if (!carried || carried.distinct || ref.type.nullable) return ref;
    if (written.groupBy.length) return call('CAST', [ref], ref.type);
    return call('CASE', [predicate('IS NOT NULL', [ref]), ref, constant(0, INT)], ref.type);
  });
  return exprs.every((expr) => expr.kind === 'column') ? node : calcOver(node, exprs, node.columns);
}
