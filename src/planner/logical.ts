import type { Table } from '../catalog/table.js';
import type { Constant, Expr } from '../sql/expression.js';
import type { ColumnIndex } from '../sql/types.js';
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

/** The binder builds the query as written, which EXPLAIN prints as its syntax tree. Rules add the last four kinds. */
export type LogicalNode =
  | Scan
  | Values
  | Project
  | Filter
  | WatermarkAssigner
  | Aggregate
  | Sort
  | Union
  | SetOperation
  | Join
  | Correlate
  | WindowFunction
  | Sink
  | Calc
  | Over
  | Rank
  | GroupWindowAggregate;

interface OneInput extends PlanNode {
  readonly input: LogicalNode;
}

/** What has been pushed into a scan. Only `project` changes what it emits: the rest is also applied above it. */
export interface PushedDown {
  /** Over the table's physical columns. */
  readonly filter?: readonly Expr[];
  /** Positions among the table's physical columns. */
  readonly project?: readonly ColumnIndex[];
  readonly limit?: number;
}

/** Emits the table's physical columns. */
export interface Scan extends PlanNode {
  readonly kind: 'scan';
  readonly table: Table;
  readonly pushed?: PushedDown;
}

export interface Values extends PlanNode {
  readonly kind: 'values';
  readonly rows: readonly (readonly Constant[])[];
}

/** A query inside an expression. `correlation` names the row that its OuterRefs read. */
export interface Subquery {
  readonly plan: LogicalNode;
  readonly correlation?: string;
}

export interface Project extends OneInput {
  readonly kind: 'project';
  readonly exprs: readonly Expr[];
  readonly subqueries?: readonly Subquery[];
}

export interface Filter extends OneInput {
  readonly kind: 'filter';
  readonly condition: Expr;
  readonly subqueries?: readonly Subquery[];
}

/** Emits its input with the `rowtime` column marked as a time attribute. Streaming mode only. */
export interface WatermarkAssigner extends OneInput {
  readonly kind: 'watermarkAssigner';
  readonly rowtime: ColumnIndex;
  readonly watermark: Expr;
}

/**
 * Emits the keys, then the calls. A legacy group window is a key that the Project below computes with `$TUMBLE`, `$HOP`
 * or `$SESSION`, and that calls such as `TUMBLE_START($1)` read above.
 */
export interface Aggregate extends OneInput {
  readonly kind: 'aggregate';
  /** Ascending. */
  readonly groupBy: readonly ColumnIndex[];
  readonly calls: readonly AggregateCall[];
}

export interface Sort extends OneInput {
  readonly kind: 'sort';
  readonly orderBy: readonly SortKey[];
  readonly offset?: number;
  readonly fetch?: number;
}

/** Its inputs keep their own column types; a rule casts them to the union's. */
export interface Union extends PlanNode {
  readonly kind: 'union';
  readonly all: boolean;
  readonly inputs: readonly LogicalNode[];
}

/** INTERSECT or EXCEPT, without duplicates. `removeSubqueries` turns it into a join, so no other rule meets one. */
export interface SetOperation extends PlanNode {
  readonly kind: 'setOperation';
  readonly operator: 'INTERSECT' | 'EXCEPT';
  readonly left: LogicalNode;
  readonly right: LogicalNode;
}

/** Emits the left columns, then (unless semi or anti) the right. The condition numbers both in one run. */
export interface Join extends PlanNode {
  readonly kind: 'join';
  readonly type: JoinType;
  readonly left: LogicalNode;
  readonly right: LogicalNode;
  readonly condition: Expr;
  /** Set by the rule that replaces a Correlate: each side's time column, within its own input. */
  readonly temporal?: { readonly leftTime: ColumnIndex; readonly rightTime: ColumnIndex };
}

/**
 * `left JOIN right FOR SYSTEM_TIME AS OF left.period ON condition`, with columns and condition numbered as in a Join.
 * EXPLAIN draws it as a LogicalCorrelate over a LogicalFilter over a LogicalSnapshot.
 */
export interface Correlate extends PlanNode {
  readonly kind: 'correlate';
  readonly type: 'inner' | 'left';
  readonly left: LogicalNode;
  readonly right: LogicalNode;
  readonly condition: Expr;
  readonly period: ColumnIndex;
  readonly correlation: string;
}

/** A window table function. Emits its input, then window_start, window_end and window_time. */
export interface WindowFunction extends OneInput {
  readonly kind: 'windowFunction';
  readonly shape: WindowShape;
  readonly time: ColumnIndex;
  /** The interval arguments in positional order, as the syntax tree prints them. */
  readonly intervals: readonly Constant[];
}

/** Its input has the table's physical columns, in their order and of their types. */
export interface Sink extends OneInput {
  readonly kind: 'sink';
  readonly table: Table;
  readonly overwrite: boolean;
  /** The positions of an INSERT's column list among the physical columns. */
  readonly targetColumns?: readonly ColumnIndex[];
}

/** A Filter and a Project in one. */
export interface Calc extends OneInput {
  readonly kind: 'calc';
  readonly exprs: readonly Expr[];
  readonly condition?: Expr;
}

/** Emits its input, then each window's functions. */
export interface Over extends OneInput {
  readonly kind: 'over';
  readonly windows: readonly OverWindow[];
  /** A condition on a rank that does not bound it, such as one under OR: why this is no Rank. */
  readonly unusableBound?: PlanNode['range'];
  /** The bound is sound, but the condition beside it leads Flink's cost model astray. */
  readonly isBoundOverlooked?: boolean;
}

/** Keeps the rows ranked `start` to `end`. Emits its input, then the rank if `outputsRank`. */
export interface Rank extends OneInput {
  readonly kind: 'rank';
  readonly rankFunction: RankFunction;
  readonly partitionBy: readonly ColumnIndex[];
  readonly orderBy: readonly SortKey[];
  readonly start: number;
  readonly end: number;
  readonly outputsRank: boolean;
  /** The rank column's name, before it is told apart from the input's. */
  readonly rankName: string;
  /** The condition that bounds the rank. */
  readonly boundRange?: PlanNode['range'];
}

/** A legacy `GROUP BY TUMBLE(...)`. Emits the other keys, the calls, then the properties. */
export interface GroupWindowAggregate extends OneInput {
  readonly kind: 'groupWindowAggregate';
  readonly groupBy: readonly ColumnIndex[];
  readonly calls: readonly AggregateCall[];
  readonly shape: WindowShape;
  readonly time: ColumnIndex;
  readonly properties: readonly WindowProperty[];
}
