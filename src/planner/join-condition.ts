// Reads a join's condition, which numbers the left input's `width` columns and then the right's.

import { columnsRead, type Expr, identityOf, isCall } from '../sql/expression.js';
import { type ColumnIndex, isText, type SqlType, sameType } from '../sql/types.js';
import type { JoinKey } from './physical.js';
import type { PlanNode } from './terms.js';

/** Undefined if it reads no column. */
export function sideOf(expr: Expr, width: number): 'left' | 'right' | 'both' | undefined {
  const read = columnsRead([expr]);
  if (read.length === 0) return undefined;
  return read.every((index) => index < width) ? 'left' : read.every((index) => index >= width) ? 'right' : 'both';
}

/** The operands of an equality between the two inputs, the left input's first. */
export function equalOperands(term: Expr, width: number): readonly [Expr, Expr] | undefined {
  if (term.kind !== 'call' || (term.name !== '=' && term.name !== 'IS NOT DISTINCT FROM')) return undefined;
  const [first, second] = term.args;
  const sides = `${sideOf(first, width)} ${sideOf(second, width)}`;
  return sides === 'left right' ? [first, second] : sides === 'right left' ? [second, first] : undefined;
}

/** Reads `a = b OR (a IS NULL AND b IS NULL)` as the IS NOT DISTINCT FROM that it spells out. */
function asNullSafeEquality(term: Expr): Expr {
  if (!isCall(term, 'OR') || term.args.length !== 2) return term;
  const options = term.args.map((option) => (isCall(option, 'IS TRUE') ? option.args[0] : option));
  const equality = options.find((option) => isCall(option, '='));
  const bothNull = options.find((option) => isCall(option, 'AND'));
  const tested = bothNull?.args.map((test) => (isCall(test, 'IS NULL') ? identityOf(test.args[0]) : ''));
  const matches = equality && tested?.sort().join() === equality.args.map(identityOf).sort().join();
  return matches ? { ...equality, name: 'IS NOT DISTINCT FROM' } : term;
}

export function equalColumns(written: Expr, width: number): JoinKey | undefined {
  const term = asNullSafeEquality(written);
  const [left, right] = equalOperands(term, width) ?? [];
  if (left?.kind !== 'column' || right?.kind !== 'column' || !holdSameValues(left.type, right.type)) return undefined;
  return { left: left.index, right: right.index - width, nullsMatch: term.kind === 'call' && term.name !== '=' };
}

export function holdSameValues(a: SqlType, b: SqlType): boolean {
  return sameType(a, b) || (isText(a) && isText(b));
}

/** A join's columns, each numbered within the input that it comes from. */
export function bySide(
  join: { readonly left: PlanNode },
  columns: readonly ColumnIndex[],
): Record<'left' | 'right', ColumnIndex[]> {
  const width = join.left.columns.length;
  return {
    left: columns.filter((column) => column < width),
    right: columns.filter((column) => column >= width).map((column) => column - width),
  };
}
