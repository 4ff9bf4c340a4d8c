import type { SourceRange } from '../../grammar/source.js';
import { BOOLEAN, type Column, type ColumnIndex, nullable, type SqlType, timeAttributeOf } from './types.js';
import type { Value } from './values.js';

/** A checked expression over the columns of one input row. Only columns, literals, calls and searches can be run. */
export type Expr = ColumnRef | Constant | Call | Search | OverCall | SubqueryRef | OuterRef;

interface Typed {
  readonly type: SqlType;
  /** Where it was written. No part of its identity. */
  readonly range?: SourceRange;
}

export interface ColumnRef extends Typed {
  readonly kind: 'column';
  readonly index: ColumnIndex;
}

/** A literal. Of type SYMBOL it is a flag, such as `HOUR` or `BOTH`. */
export interface Constant extends Typed {
  readonly kind: 'constant';
  readonly value: Value;
  /** A number's source text. Plans keep its digits, even after a cast. No part of its identity. */
  readonly written?: string;
}

/**
 * A function or operator, under the name that plans print: `+`, `AND`, `IS NULL`, `CAST`, `CASE`, `UPPER`. Operands
 * keep the types that plans show, so `>(qty, 1.5)` holds no cast. AND and OR take any number of operands; CASE takes
 * condition and result pairs, then the ELSE.
 */
export interface Call extends Typed {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Expr[];
}

export type RangeEnd = Pick<Constant, 'value' | 'written'> & { readonly included: boolean };

/** An absent end is infinite. */
export interface ValueRange {
  readonly low?: RangeEnd;
  readonly high?: RangeEnd;
}

/** Membership of ordered, disjoint ranges: what the optimizer makes of BETWEEN, IN and several comparisons. */
export interface Search extends Typed {
  readonly kind: 'search';
  readonly operand: Expr;
  readonly ranges: readonly ValueRange[];
  /** The type of the values in `ranges`. */
  readonly valueType: SqlType;
  /** The result for a NULL operand. */
  readonly ifNull: boolean | null;
}

export interface Direction {
  readonly descending: boolean;
  readonly nullsFirst: boolean;
}

export interface FrameBound {
  readonly side: 'PRECEDING' | 'CURRENT ROW' | 'FOLLOWING';
  /** Absent for UNBOUNDED and CURRENT ROW. */
  readonly distance?: Constant;
}

export interface Frame {
  readonly unit: 'ROWS' | 'RANGE';
  readonly from: FrameBound;
  readonly to: FrameBound;
}

/** An aggregate or ranking function over a window. The frame is always filled in. */
export interface OverCall extends Typed {
  readonly kind: 'over';
  readonly name: string;
  readonly args: readonly Expr[];
  readonly distinct: boolean;
  readonly partitionBy: readonly Expr[];
  readonly orderBy: readonly (Direction & { readonly key: Expr; readonly range?: SourceRange })[];
  readonly frame: Frame;
}

/** Stands for entry `index` in the `subqueries` of the plan node that holds it. */
export interface SubqueryRef extends Typed {
  readonly kind: 'subquery';
  readonly test: 'IN' | 'EXISTS' | 'SCALAR';
  readonly args: readonly Expr[];
  readonly index: number;
}

/** A column of the enclosing query's row, printed as `$cor0.name`. */
export interface OuterRef extends Typed {
  readonly kind: 'outer';
  readonly correlation: string;
  readonly index: ColumnIndex;
  readonly name: string;
}

export function columnRef(columns: readonly Column[], index: ColumnIndex): ColumnRef {
  return { kind: 'column', index, type: columns[index].type };
}

export function columnRefs(columns: readonly Column[]): ColumnRef[] {
  return columns.map((_, index) => columnRef(columns, index));
}

export function constant(value: Value, type: SqlType): Constant {
  return { kind: 'constant', value, type: nullable(type, value === null) };
}

export const TRUE = constant(true, BOOLEAN);
export const FALSE = constant(false, BOOLEAN);

/** Builds a call without checking it. */
export function call(name: string, args: readonly Expr[], type: SqlType): Call {
  return { kind: 'call', name, args, type };
}

/** A boolean call that is NULL only if an operand can be. */
export function predicate(name: string, args: readonly Expr[]): Call {
  const isNullable = !name.startsWith('IS ') && args.some((arg) => arg.type.nullable);
  return call(name, args, nullable(BOOLEAN, isNullable));
}

/** Use `isCall(expr, name)` in a condition; where it is false, `expr` may still be another call. */
export function isCall<Name extends string>(expr: Expr, name: Name): expr is Call & { readonly name: Name } {
  return expr.kind === 'call' && expr.name === name;
}

export function conjuncts(expr: Expr | undefined): Expr[] {
  if (!expr || (expr.kind === 'constant' && expr.value === true)) return [];
  return isCall(expr, 'AND') ? expr.args.flatMap(conjuncts) : [expr];
}

export function allOf(terms: readonly Expr[]): Expr {
  const flat = terms.flatMap(conjuncts);
  return flat.length > 1 ? predicate('AND', flat) : (flat[0] ?? TRUE);
}

export function operandsOf(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case 'call':
    case 'subquery':
      return expr.args;
    case 'search':
      return [expr.operand];
    case 'over':
      return [...expr.args, ...expr.partitionBy, ...expr.orderBy.map((item) => item.key)];
    default:
      return [];
  }
}

export function mapOperands(expr: Expr, change: (operand: Expr) => Expr): Expr {
  switch (expr.kind) {
    case 'call':
    case 'subquery': {
      // An unchanged expression stays the same object, and so keeps its cached identity.
      const args = expr.args.map((arg) => change(arg));
      return args.every((arg, at) => arg === expr.args[at]) ? expr : { ...expr, args };
    }
    case 'search':
      return { ...expr, operand: change(expr.operand) };
    case 'over':
      return {
        ...expr,
        args: expr.args.map((arg) => change(arg)),
        partitionBy: expr.partitionBy.map((key) => change(key)),
        orderBy: expr.orderBy.map((item) => ({ ...item, key: change(item.key) })),
      };
    default:
      return expr;
  }
}

/** Replaces, from the top, each part for which `replace` returns something. */
export function rewrite(expr: Expr, replace: (part: Expr) => Expr | undefined): Expr {
  return replace(expr) ?? mapOperands(expr, (operand) => rewrite(operand, replace));
}

const partCounts = new WeakMap<Expr, number>();

/** Cached, because a part that several calls share counts once for each. */
export function sizeOf(expr: Expr): number {
  const size = partCounts.get(expr) ?? operandsOf(expr).reduce((sum, operand) => sum + sizeOf(operand), 1);
  partCounts.set(expr, size);
  return size;
}

export function contains(expr: Expr, test: (part: Expr) => boolean): boolean {
  return test(expr) || operandsOf(expr).some((operand) => contains(operand, test));
}

/** The columns that the expressions read, in order of first use. */
export function columnsRead(exprs: readonly Expr[]): ColumnIndex[] {
  const found = new Set<ColumnIndex>();
  const visit = (expr: Expr): void => {
    if (expr.kind === 'column') found.add(expr.index);
    else operandsOf(expr).forEach(visit);
  };
  exprs.forEach(visit);
  return [...found];
}

export function moveColumns(expr: Expr, to: (index: ColumnIndex) => ColumnIndex): Expr {
  return rewrite(expr, (part) => (part.kind === 'column' ? { ...part, index: to(part.index) } : undefined));
}

const identities = new WeakMap<Expr, string>();

/** Equal for expressions that compute the same thing in the same way. */
export function identityOf(expr: Expr): string {
  if (expr.kind === 'column') return `$${expr.index}`;
  let identity = identities.get(expr);
  if (identity === undefined) {
    identity = `${headOf(expr)}(${operandsOf(expr).map(identityOf).join()})`;
    identities.set(expr, identity);
  }
  return identity;
}

function headOf(expr: Exclude<Expr, ColumnRef>): string {
  switch (expr.kind) {
    case 'constant':
      return `${plain(expr.value)}:${typeIdentity(expr.type)}`;
    case 'call':
      return expr.name.endsWith('CAST') ? `${expr.name}:${typeIdentity(expr.type)}` : expr.name;
    case 'search':
      return `SEARCH${plain([expr.ranges, expr.ifNull])}${typeIdentity(expr.valueType)}`;
    case 'over': {
      const directions = expr.orderBy.map((item) => [item.descending, item.nullsFirst]);
      const bounds = [expr.frame.from, expr.frame.to].map((bound) => [bound.side, bound.distance?.value]);
      return `${expr.name} OVER${plain([expr.distinct, expr.args.length, directions, expr.frame.unit, bounds])}`;
    }
    case 'subquery':
      return `${expr.test}#${expr.index}`;
    case 'outer':
      return `${expr.correlation}.${expr.index}`;
  }
}

function typeIdentity(type: SqlType): string {
  const sizes = ['precision', 'scale', 'length'].map((size) => Reflect.get(type, size));
  return [type.name, ...sizes, timeAttributeOf(type)].join();
}

function plain(data: unknown): string {
  return JSON.stringify(data, (_, part) => (typeof part === 'bigint' || typeof part === 'number' ? `#${part}` : part));
}
