import type { Table } from '../catalog/table.js';
import type { Constant, Expr } from '../sql/expression.js';
import type { Column, ColumnIndex, TimeAttribute } from '../sql/types.js';
import type { RuntimeMode } from './context.js';
import type { LogicalNode, PushedDown } from './logical.js';
import type {
  AggregateCall,
  JoinType,
  OverWindow,
  PlanNode,
  RankFunction,
  SortKey,
  WindowProperty,
  WindowShape,
} from './terms.js';

/** One plan, read by EXPLAIN, the runtime and the checker. */
export interface Plan {
  readonly mode: RuntimeMode;
  /** The query as written. */
  readonly logical: LogicalNode;
  readonly root: PhysicalNode;
  /** The result's columns under the query's own names, which the optimizer may drop from `root`. */
  readonly columns: readonly Column[];
}

/**
 * A tree: no node is shared. One process has nothing to shuffle, so Flink's Exchange nodes and the local halves of its
 * aggregates are no nodes here; EXPLAIN draws them from the keys.
 */
export type PhysicalNode =
  | Scan
  | Values
  | Calc
  | WatermarkAssigner
  | Deduplicate
  | Rank
  | Limit
  | Sort
  | GroupAggregate
  | Union
  | WindowTableFunction
  | WindowAggregate
  | WindowRank
  | WindowDeduplicate
  | OverAggregate
  | Join
  | IntervalJoin
  | WindowJoin
  | TemporalJoin
  | Sink;

/** The kinds of row that a node may emit besides inserts. In batch mode all are false. */
export interface ChangelogMode {
  readonly updateBefore: boolean;
  readonly updateAfter: boolean;
  readonly deletes: boolean;
}

interface Node extends PlanNode {
  readonly changelog: ChangelogMode;
}

interface OneInput extends Node {
  readonly input: PhysicalNode;
}

/** Emits the table's physical columns, or those in `pushed.project`. */
export interface Scan extends Node {
  readonly kind: 'scan';
  readonly table: Table;
  readonly pushed?: PushedDown;
}

export interface Values extends Node {
  readonly kind: 'values';
  readonly rows: readonly (readonly Constant[])[];
}

/** Filters and computes each row alone, keeping its kind. */
export interface Calc extends OneInput {
  readonly kind: 'calc';
  readonly exprs: readonly Expr[];
  readonly condition?: Expr;
  /** What EXPLAIN calls the input's columns, where Flink keeps names that the input has since lost. */
  readonly inputNames?: readonly string[];
}

/** Forwards each row, then raises the watermark. */
export interface WatermarkAssigner extends OneInput {
  readonly kind: 'watermarkAssigner';
  readonly rowtime: ColumnIndex;
  readonly watermark: Expr;
}

/** Keeps each key's first or last row by a time attribute. A tie for last goes to the later arrival. */
export interface Deduplicate extends OneInput {
  readonly kind: 'deduplicate';
  readonly key: readonly ColumnIndex[];
  readonly keep: 'first' | 'last';
  readonly order: TimeAttribute;
  readonly time: SortKey;
}

export type RankStrategy =
  | { readonly kind: 'appendFast' }
  | { readonly kind: 'updateFast'; readonly upsertKey: readonly ColumnIndex[] }
  | { readonly kind: 'retract' };

/** The ranks `start` to `end` of each partition. Emits its input, then the rank if `outputsRank`. */
export interface Ranking {
  readonly partitionBy: readonly ColumnIndex[];
  readonly orderBy: readonly SortKey[];
  readonly start: number;
  readonly end: number;
  readonly outputsRank: boolean;
  /** The condition that bounds the rank. */
  readonly boundRange?: PlanNode['range'];
}

/** A Top-N. In streaming mode the function is always ROW_NUMBER, in batch mode always RANK. */
export interface Rank extends OneInput, Ranking {
  readonly kind: 'rank';
  readonly rankFunction: RankFunction;
  readonly strategy: RankStrategy;
}

/** LIMIT and OFFSET: with `orderBy`, Flink's SortLimit. `fetch` is absent only in batch mode. */
export interface Limit extends OneInput {
  readonly kind: 'limit';
  readonly orderBy: readonly SortKey[];
  readonly offset: number;
  readonly fetch?: number;
  readonly strategy: RankStrategy;
}

/** ORDER BY without LIMIT. In streaming mode it is a TemporalSort, whose first key is an ascending time attribute. */
export interface Sort extends OneInput {
  readonly kind: 'sort';
  readonly orderBy: readonly SortKey[];
}

export interface PhysicalAggregateCall extends AggregateCall {
  /** Printed as `_RETRACT`. False over updates only for a MAX or MIN whose argument moves its way, which may ignore them. */
  readonly retracts: boolean;
}

/** Emits the keys, then the calls. */
export interface GroupAggregate extends OneInput {
  readonly kind: 'groupAggregate';
  readonly groupBy: readonly ColumnIndex[];
  readonly calls: readonly PhysicalAggregateCall[];
}

/** UNION ALL. */
export interface Union extends Node {
  readonly kind: 'union';
  readonly inputs: readonly PhysicalNode[];
}

/** Windows assigned from a time column: an attribute in streaming mode, any timestamp in batch mode. */
export interface TimeWindowing {
  readonly shape: WindowShape;
  readonly time: ColumnIndex;
}

/** Windows that the rows already carry, as local times. */
export interface AttachedWindowing {
  readonly shape: WindowShape;
  readonly start: ColumnIndex;
  readonly end: ColumnIndex;
  /** The type of the time column that they came from. */
  readonly timeType: Column['type'];
}

/** Emits its input, then window_start, window_end and window_time, once for each window of the row. */
export interface WindowTableFunction extends OneInput {
  readonly kind: 'windowTableFunction';
  readonly windowing: TimeWindowing;
}

/** Emits the keys, the calls, then the properties, once for each window as it closes. */
export interface WindowAggregate extends OneInput {
  readonly kind: 'windowAggregate';
  /** Written as `GROUP BY TUMBLE(...)`. Such sessions are per group key; the table function's are per `partitionBy`. */
  readonly legacy: boolean;
  readonly windowing: TimeWindowing | AttachedWindowing;
  readonly groupBy: readonly ColumnIndex[];
  readonly calls: readonly PhysicalAggregateCall[];
  readonly properties: readonly WindowProperty[];
}

/** Emits each window's ranking once, as it closes. `partitionBy` leaves out the window's own columns. */
export interface WindowRank extends OneInput, Ranking {
  readonly kind: 'windowRank';
  readonly windowing: AttachedWindowing;
}

/** Emits each key's first or last row of a window, as it closes. */
export interface WindowDeduplicate extends OneInput {
  readonly kind: 'windowDeduplicate';
  readonly windowing: AttachedWindowing;
  readonly key: readonly ColumnIndex[];
  readonly keep: 'first' | 'last';
  readonly time: SortKey;
}

/** Emits its input, then each window's functions. Streaming mode has one window, ordered by one ascending column. */
export interface OverAggregate extends OneInput {
  readonly kind: 'overAggregate';
  readonly windows: readonly OverWindow[];
}

/** An equality between the two inputs. Both columns hold values of one representation. */
export interface JoinKey {
  readonly left: ColumnIndex;
  readonly right: ColumnIndex;
  /** IS NOT DISTINCT FROM. */
  readonly nullsMatch: boolean;
}

/** Emits the left columns, then (unless semi or anti) the right. */
export interface TwoInputs extends Node {
  readonly type: JoinType;
  readonly left: PhysicalNode;
  readonly right: PhysicalNode;
  /** The whole condition, numbering both inputs' columns in one run. */
  readonly condition: Expr;
  readonly keys: readonly JoinKey[];
  /** What is left of the condition once the keys are equal. Time bounds stay in it. */
  readonly residual?: Expr;
}

/** A regular join. Where an input sends no UPDATE_BEFORE, its +U replaces the row with the same unique key. */
export interface Join extends TwoInputs {
  readonly kind: 'join';
  /** An upsert key of each input that has one: one within the join key if there is such, else the smallest. */
  readonly uniqueKeys: readonly [readonly ColumnIndex[] | undefined, readonly ColumnIndex[] | undefined];
}

/** Matches rows whose left time minus right time lies within the bounds, both included. Insert-only. */
export interface IntervalJoin extends TwoInputs {
  readonly kind: 'intervalJoin';
  readonly order: TimeAttribute;
  readonly leftTime: ColumnIndex;
  readonly rightTime: ColumnIndex;
  readonly lowerBound: number;
  readonly upperBound: number;
}

/** Joins the rows of each window as it closes. The window's own columns are in neither `keys` nor `condition`. */
export interface WindowJoin extends TwoInputs {
  readonly kind: 'windowJoin';
  readonly leftWindow: AttachedWindowing;
  readonly rightWindow: AttachedWindowing;
}

/** Joins each left row to the version of its key that was valid at its time. */
export interface TemporalJoin extends TwoInputs {
  readonly kind: 'temporalJoin';
  readonly leftTime: ColumnIndex;
  readonly rightTime: ColumnIndex;
  readonly primaryKey: readonly ColumnIndex[];
}

/** Only ever the root. Passes its input on to the table's connector. */
export interface Sink extends OneInput {
  readonly kind: 'sink';
  readonly table: Table;
  readonly overwrite: boolean;
  /** The table has a key that the input's updates do not follow, so Flink puts them in order before it writes. */
  readonly materializesUpserts: boolean;
  readonly targetColumns?: readonly ColumnIndex[];
}

export function onlyInserts({ changelog }: PhysicalNode): boolean {
  return !changelog.updateAfter && !changelog.deletes;
}
