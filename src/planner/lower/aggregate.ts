import { fail } from '../../diagnostics/diagnostic.js';
import { ranking } from '../../diagnostics/planning-ranks.js';
import { windowPlanning } from '../../diagnostics/planning-windows.js';
import { columnRef, columnsRead, type Expr } from '../../sql/expression.js';
import { type Column, type ColumnIndex, TIMESTAMP_3, timeAttributeOf } from '../../sql/types.js';
import { isInsertOnly } from '../changelog/changes.js';
import { movementsOf, topOneTakenForFixed } from '../changelog/monotonicity.js';
import type { Aggregate, GroupWindowAggregate, LogicalNode, WindowFunction } from '../logical.js';
import { roughSelectivity, selectivity } from '../metadata/selectivity.js';
import {
  groupsByWindow,
  windowAmong,
  windowColumnsOf,
  windowsOfRow,
  withoutWindowColumns,
} from '../metadata/windows.js';
import { calc, isIdentity, positionsIn, resultsAfter, withSuffixedNames } from '../nodes.js';
import type { PhysicalAggregateCall, PhysicalNode, TimeWindowing, WindowAggregate } from '../physical.js';
import { mergeCalcs, removeIdleCalc } from '../rules/calcs.js';
import {
  type AggregateCall,
  columnsOfCalls,
  moveCalls,
  moveShape,
  type WindowProperty,
  type WindowShape,
} from '../terms.js';
import type { Lowering } from './lowering.js';

export function lowerAggregate(node: Aggregate, lowering: Lowering): PhysicalNode {
  if (groupsByWindow(node)) return lowerWindowAggregate(node, lowering);
  const { groupBy, columns, range } = node;
  const movements = movementsOf(node)?.slice(groupBy.length);
  const calls = retracting(node.calls, node.input, lowering).map((call, at) => {
    const movesItsWay =
      movements?.[at] === (call.name === 'MAX' ? 'grows' : call.name === 'MIN' ? 'shrinks' : undefined);
    return movements && movesItsWay ? { ...call, retracts: false } : call;
  });
  const hasExtreme = calls.some(({ name, retracts }) => retracts && (name === 'MAX' || name === 'MIN'));
  const topOne = hasExtreme && topOneTakenForFixed(node.input);
  if (topOne) lowering.report(ranking.topOneTakenForFixed(topOne.range));
  const input = lowering.input(node.input, true);
  return { kind: 'groupAggregate', input, groupBy, calls, columns, range, changelog: lowering.changelog };
}

export function lowerGroupWindow(node: GroupWindowAggregate, lowering: Lowering): PhysicalNode {
  const { shape, time, groupBy, properties, columns, range } = node;
  if (lowering.mode === 'streaming') requireMergeable(node.calls, shape, node.input);
  else if (shape.kind === 'SESSION')
    fail(windowPlanning.groupSessionInBatch(range, node.input.columns[time].name, shape.gap));
  return {
    kind: 'windowAggregate',
    legacy: true,
    input: lowering.input(node.input, true),
    windowing: { shape, time },
    groupBy,
    calls: retracting(node.calls, node.input, lowering),
    properties,
    columns,
    range,
    changelog: lowering.changelog,
  };
}

/** Flink builds overlapping windows and sessions by merging parts, which it cannot do for an order of arrival. */
function requireMergeable(calls: readonly AggregateCall[], shape: WindowShape, input: LogicalNode): void {
  const call = calls.find(({ name }) => name === 'FIRST_VALUE' || name === 'LAST_VALUE');
  if (call && shape.kind !== 'TUMBLE')
    fail(windowPlanning.valueByArrivalInMergedWindow(call.range, call.name, shape.kind, !isInsertOnly(input)));
}

function retracting(calls: readonly AggregateCall[], input: LogicalNode, { mode }: Lowering): PhysicalAggregateCall[] {
  return calls.map((call) => ({ ...call, retracts: mode === 'streaming' && !isInsertOnly(input) }));
}

/** The window's columns leave the keys and follow the calls; a Calc puts them back in the query's order. */
function lowerWindowAggregate(node: Aggregate, lowering: Lowering): PhysicalNode {
  const { changelog } = lowering;
  const { starts = [], ends = [], times = [] } = windowColumnsOf(node.input) ?? {};
  const keys = withoutWindowColumns(node.input, node.groupBy);
  const timeColumn = node.input.columns[node.groupBy.find((index) => times.includes(index)) ?? -1];
  const isProctime = timeColumn && timeAttributeOf(timeColumn.type) === 'proctime';
  const properties: WindowProperty[] = [
    'start',
    'end',
    ...(timeColumn ? [isProctime ? ('proctime' as const) : ('rowtime' as const)] : []),
  ];
  const columns: Column[] = [
    ...keys.map((index) => node.input.columns[index]),
    ...resultsAfter(node, keys.length),
    { name: 'window_start', type: TIMESTAMP_3 },
    { name: 'window_end', type: TIMESTAMP_3 },
    ...(timeColumn ? [{ name: 'window_time', type: timeColumn.type }] : []),
  ];
  const assigned = assignWindowsItself(node, keys, lowering);
  const attached = windowAmong(node.input, node.groupBy);
  const windowing = assigned?.windowing ?? attached;
  if (!windowing) throw new Error('a window aggregate has no window');
  const { shape } = windowing;
  if (assigned && shape.kind === 'HOP' && shape.size % shape.slide !== 0) {
    fail(windowPlanning.unevenHop(assigned.range, shape.size, shape.slide));
  }
  if (assigned) requireMergeable(node.calls, shape, node.input);
  const position = assigned?.position ?? ((index: ColumnIndex): ColumnIndex => index);
  const aggregate: WindowAggregate = {
    kind: 'windowAggregate',
    legacy: false,
    input: lowering.input(assigned?.input ?? node.input, true),
    windowing,
    groupBy: keys.map(position),
    calls: retracting(moveCalls(node.calls, position), node.input, lowering),
    properties,
    columns,
    range: node.range,
    changelog,
  };
  const firstProperty = keys.length + node.calls.length;
  const placeOfKey = (index: ColumnIndex): ColumnIndex =>
    keys.includes(index)
      ? keys.indexOf(index)
      : firstProperty + (starts.includes(index) ? 0 : ends.includes(index) ? 1 : 2);
  const order = [...node.groupBy.map(placeOfKey), ...node.calls.map((_, at) => keys.length + at)];
  const exprs = order.map((index) => columnRef(columns, index));
  return isIdentity(exprs, aggregate)
    ? aggregate
    : { kind: 'calc', input: aggregate, exprs, columns: node.columns, changelog };
}

interface Assignment {
  readonly input: LogicalNode;
  readonly windowing: TimeWindowing;
  readonly range: LogicalNode['range'];
  position(index: ColumnIndex): ColumnIndex;
}

/** Where nothing else reads the table function's columns, the aggregate assigns the windows and the function goes. */
function assignWindowsItself(node: Aggregate, keys: readonly ColumnIndex[], context: Lowering): Assignment | undefined {
  const between = node.input;
  if (between.kind !== 'calc' || between.input.kind !== 'windowFunction') return undefined;
  const { exprs, condition, input: source } = between;
  const width = source.input.columns.length;
  const readsWindow = (expr: Expr): boolean => columnsRead([expr]).some((index) => index >= width);
  const kept = exprs.flatMap((expr, at) => (expr.kind === 'column' && readsWindow(expr) ? [] : [at]));
  const needed = [...keys, ...columnsOfCalls(node.calls)];
  const computed = [...kept.map((at) => exprs[at]), ...(condition ? [condition] : [])];
  if (computed.some(readsWindow) || needed.some((index) => !kept.includes(index))) return undefined;
  if (seemsCheaperApart(source, condition)) return undefined;

  const own = kept.map((at) => ({ expr: exprs[at], name: node.input.columns[at].name }));
  const place = (index: ColumnIndex): ColumnIndex => {
    const at = own.findIndex(({ expr }) => expr.kind === 'column' && expr.index === index);
    return at >= 0 ? at : own.push({ expr: columnRef(source.columns, index), name: source.columns[index].name }) - 1;
  };
  const windowing = { time: place(source.time), shape: moveShape(source.shape, place) };
  const below = calc(
    source.input,
    own.map(({ expr }) => expr),
    withSuffixedNames(own.map(({ name, expr }) => ({ name, type: expr.type }))).map(({ name }) => name),
    condition,
  );
  const merged = mergeCalcs(below, context) ?? below;
  const input = removeIdleCalc(below, context) ?? removeIdleCalc(merged, context) ?? merged;
  return { input, windowing, range: source.range, position: positionsIn(kept) };
}

/** What Flink reckons that it costs to send a row through an exchange, where assigning its windows costs 1. */
const EXCHANGE_COST = 162;

/** Flink guesses a filter's yield roughly above a WatermarkAssigner and finely above the table function, and trusts both. */
function seemsCheaperApart({ shape, input, time }: WindowFunction, condition: Expr | undefined): boolean {
  const below = input.kind === 'calc' ? input.input : input;
  if (below.kind !== 'watermarkAssigner' || shape.kind === 'SESSION') return false;
  const copies = Math.max(1, windowsOfRow(shape));
  const saving = roughSelectivity(condition) - copies * selectivity(condition);
  return timeAttributeOf(input.columns[time].type) === 'rowtime' && saving * EXCHANGE_COST > copies;
}
