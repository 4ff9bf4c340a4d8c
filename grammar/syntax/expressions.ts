import type { Ranged } from '../source.js';
import type { Query } from './queries.js';

/** One identifier, without its backticks. */
export interface Name extends Ranged {
  readonly text: string;
}

/** `a`, `a.b` or `a.b.c`. */
export interface Path extends Ranged {
  readonly parts: readonly Name[];
}

export type Expression =
  | Reference
  | Literal
  | IntervalLiteral
  | Operation
  | FunctionCall
  | Case
  | Cast
  | Between
  | InList
  | Subquery
  | Keyword;

export interface Reference extends Path {
  readonly kind: 'reference';
}

export interface Literal extends Ranged {
  readonly kind: 'literal';
  readonly type: 'number' | 'string' | 'boolean' | 'null' | 'date' | 'time' | 'timestamp';
  /** A number as written, with a minus sign that directly precedes it; a string's content; `TRUE` or `FALSE`. */
  readonly text: string;
}

export type IntervalUnit = 'YEAR' | 'QUARTER' | 'MONTH' | 'WEEK' | 'DAY' | 'HOUR' | 'MINUTE' | 'SECOND';

export interface IntervalLiteral extends Ranged {
  readonly kind: 'interval';
  /** The quoted text, with any sign written before the quote folded in. */
  readonly text: string;
  readonly from: IntervalUnit;
  readonly to?: IntervalUnit;
  readonly precision?: number;
  readonly fractionPrecision?: number;
}

/**
 * An operator, in upper case with single spaces: `+ - * / % || = <> != < <= > >=`, `AND`, `OR`, `NOT`, `IS [NOT] NULL`,
 * `IS [NOT] TRUE|FALSE|UNKNOWN`, `IS [NOT] DISTINCT FROM`, `[NOT] LIKE`, `[NOT] SIMILAR TO` (a third operand is the
 * ESCAPE). `+` and `-` may have one operand. A run of ANDs, or of ORs, is one node.
 */
export interface Operation extends Ranged {
  readonly kind: 'operation';
  readonly operator: string;
  readonly operands: readonly Expression[];
}

/**
 * Keyword forms arrive as plain argument lists: EXTRACT(unit, x), FLOOR(x, unit), TRIM(side, characters, x) with the
 * defaults filled in, POSITION(needle, text[, from]), SUBSTRING(x, from[, length]), OVERLAY(x, with, from[, length]),
 * TIMESTAMPADD(unit, n, x), TIMESTAMPDIFF(unit, a, b). CURRENT_TIMESTAMP and its kin are calls without arguments.
 */
export interface FunctionCall extends Ranged {
  readonly kind: 'call';
  /** As written, because Flink's messages repeat it. */
  readonly name: Name;
  readonly args: readonly Expression[];
  /** `COUNT(*)`. */
  readonly star?: boolean;
  readonly distinct?: boolean;
  readonly filter?: Expression;
  readonly over?: WindowSpecification;
}

/** A time unit (singular) or a TRIM side, in upper case, as an argument. */
export interface Keyword extends Ranged {
  readonly kind: 'keyword';
  readonly text: string;
}

export interface Case extends Ranged {
  readonly kind: 'case';
  readonly operand?: Expression;
  /** Only a CASE with an operand may list several values in one WHEN. */
  readonly branches: readonly { readonly when: readonly Expression[]; readonly result: Expression }[];
  readonly otherwise?: Expression;
}

export interface Cast extends Ranged {
  readonly kind: 'cast';
  readonly operand: Expression;
  readonly type: TypeName;
  /** TRY_CAST. */
  readonly lenient: boolean;
}

export interface Between extends Ranged {
  readonly kind: 'between';
  readonly operand: Expression;
  readonly low: Expression;
  readonly high: Expression;
  readonly negated: boolean;
  readonly symmetric: boolean;
}

export interface InList extends Ranged {
  readonly kind: 'inList';
  readonly operand: Expression;
  readonly items: readonly Expression[];
  readonly negated: boolean;
}

export interface Subquery extends Ranged {
  readonly kind: 'subquery';
  readonly test: 'IN' | 'NOT IN' | 'EXISTS' | 'SCALAR';
  /** What stands left of IN: one expression, or the members of `(a, b)`. */
  readonly operands: readonly Expression[];
  readonly query: Query;
}

export interface TypeName extends Ranged {
  /** As written, with multi-word forms joined: `DOUBLE PRECISION` is DOUBLE, `WITH LOCAL TIME ZONE` is TIMESTAMP_LTZ. */
  readonly name: string;
  readonly parameters: readonly number[];
  readonly notNull: boolean;
}

export interface OrderItem extends Ranged {
  readonly expression: Expression;
  readonly descending: boolean;
  readonly nulls?: 'first' | 'last';
}

export interface WindowSpecification extends Ranged {
  /** `OVER w`, or `OVER (w ...)`. */
  readonly base?: Name;
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly OrderItem[];
  readonly frame?: Frame;
}

export interface Frame extends Ranged {
  readonly unit: 'ROWS' | 'RANGE';
  readonly from: FrameBound;
  readonly to?: FrameBound;
}

export interface FrameBound extends Ranged {
  readonly side: 'PRECEDING' | 'CURRENT ROW' | 'FOLLOWING';
  /** Absent for UNBOUNDED and CURRENT ROW. */
  readonly distance?: Expression;
}
