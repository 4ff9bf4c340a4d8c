// The parts that logical and physical nodes share.
import type { SourceRange } from '../../grammar/source.js';
import type { Constant, Direction, Frame } from '../sql/expression.js';
import type { Column, ColumnIndex, SqlType } from '../sql/types.js';

export interface PlanNode {
  /** What it emits. */
  readonly columns: readonly Column[];
  /** The clause that it came from. */
  readonly range?: SourceRange;
}

export interface SortKey extends Direction {
  readonly column: ColumnIndex;
  readonly range?: SourceRange;
}

export interface AggregateCall {
  /** In upper case. `COUNT(*)` has no arguments. */
  readonly name: string;
  readonly args: readonly ColumnIndex[];
  readonly distinct: boolean;
  /** A boolean column; other rows than its TRUE ones are skipped. */
  readonly filter?: ColumnIndex;
  readonly type: SqlType;
  readonly range?: SourceRange;
}

export type JoinType = 'inner' | 'left' | 'right' | 'full' | 'semi' | 'anti';

export type RankFunction = 'ROW_NUMBER' | 'RANK' | 'DENSE_RANK';

/** Lengths are in milliseconds. */
export type WindowShape =
  | { readonly kind: 'TUMBLE'; readonly size: number; readonly offset?: number }
  | { readonly kind: 'HOP'; readonly size: number; readonly slide: number; readonly offset?: number }
  | { readonly kind: 'CUMULATE'; readonly size: number; readonly step: number; readonly offset?: number }
  | { readonly kind: 'SESSION'; readonly gap: number; readonly partitionBy: readonly ColumnIndex[] };

export type WindowProperty = 'start' | 'end' | 'rowtime' | 'proctime';

export interface OverFunction {
  /** An aggregate (`$SUM0` is a SUM that gives 0 for no rows), a RankFunction, LAG or LEAD. */
  readonly name: string;
  readonly args: readonly (ColumnIndex | Constant)[];
  readonly distinct: boolean;
  readonly type: SqlType;
  readonly range?: SourceRange;
}

/** The functions that share one OVER clause. */
export interface OverWindow {
  readonly partitionBy: readonly ColumnIndex[];
  readonly orderBy: readonly SortKey[];
  readonly frame: Frame;
  readonly functions: readonly OverFunction[];
}

type Move = (index: ColumnIndex) => ColumnIndex;

/** Each rank is then a row of the result, which is updated as other rows move through it. */
export function emitsByPosition({
  outputsRank,
  start,
}: {
  readonly outputsRank: boolean;
  readonly start: number;
}): boolean {
  return outputsRank || start > 1;
}

export function isOneDescendingKey(orderBy: readonly SortKey[]): boolean {
  return orderBy.length === 1 && orderBy[0].descending;
}

export function moveSortKeys(keys: readonly SortKey[], to: Move): SortKey[] {
  return keys.map((key) => ({ ...key, column: to(key.column) }));
}

export function moveCalls<Call extends AggregateCall>(calls: readonly Call[], to: Move): Call[] {
  return calls.map((call) => ({
    ...call,
    args: call.args.map(to),
    filter: call.filter === undefined ? undefined : to(call.filter),
  }));
}

export function columnsOfCalls(calls: readonly AggregateCall[]): ColumnIndex[] {
  return calls.flatMap((call) => (call.filter === undefined ? call.args : [...call.args, call.filter]));
}

export function moveShape(shape: WindowShape, to: Move): WindowShape {
  return shape.kind === 'SESSION' ? { ...shape, partitionBy: shape.partitionBy.map(to) } : shape;
}

export function moveOverWindow(window: OverWindow, to: Move): OverWindow {
  return {
    ...window,
    partitionBy: window.partitionBy.map(to),
    orderBy: moveSortKeys(window.orderBy, to),
    functions: window.functions.map((each) => ({
      ...each,
      args: each.args.map((arg) => (typeof arg === 'number' ? to(arg) : arg)),
    })),
  };
}

export function isRankFunction(name: string): name is RankFunction {
  return name === 'ROW_NUMBER' || name === 'RANK' || name === 'DENSE_RANK';
}

function compareLists(a: readonly ColumnIndex[], b: readonly ColumnIndex[]): number {
  const at = a.findIndex((item, position) => item !== b[position]);
  return at < 0 || at === b.length ? a.length - b.length : a[at] - b[at];
}

/** Flink sorts the windows so that those with the same keys meet. */
export function compareWindows(a: OverWindow, b: OverWindow): number {
  const keysOf = ({ orderBy }: OverWindow): number[] =>
    orderBy.flatMap((key) => [key.column, Number(key.descending), Number(!key.nullsFirst)]);
  return compareLists(a.partitionBy, b.partitionBy) || compareLists(keysOf(a), keysOf(b));
}
