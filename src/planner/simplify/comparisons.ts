import type { Call, Expr } from '../../sql/expression.js';

import { isText } from '../../sql/types.js';

const MIRRORED: Readonly<Record<string, string>> = { '=': '=', '<>': '<>', '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

const PAIRS: readonly (readonly [string, string])[] = [
  ['=', '<>'],
  ['<', '>='],
  ['>', '<='],
  ['IS NULL', 'IS NOT NULL'],
  ['IS TRUE', 'IS NOT TRUE'],
  ['IS FALSE', 'IS NOT FALSE'],
];

export function isComparison(expr: Expr): expr is Call & { readonly args: readonly [Expr, Expr] } {
  return expr.kind === 'call' && Object.hasOwn(MIRRORED, expr.name);
}

/** The comparison that holds with the operands swapped. */
export function mirrored(operator: string): string {
  return MIRRORED[operator];
}

/** The operator that gives the opposite answer, and NULL where this one gives NULL. */
export function opposite(operator: string): string | undefined {
  const pair = PAIRS.find((names) => names.includes(operator));
  return pair?.[pair[0] === operator ? 1 : 0];
}

export interface Bound {
  readonly operand: Expr;
  readonly operator: string;
  readonly limit: Expr & { readonly kind: 'constant' };
}

/** Reads `x < 5` and `5 > x` alike. */
export function asBound(expr: Expr): Bound | undefined {
  if (!isComparison(expr)) return undefined;
  const [left, right] = expr.args;
  // Text beside a time is read as a time, so it does not order as text.
  if (isText(left.type) !== isText(right.type)) return undefined;
  if (right.kind === 'constant' && left.kind !== 'constant')
    return { operand: left, operator: expr.name, limit: right };
  if (left.kind === 'constant' && right.kind !== 'constant') {
    return { operand: right, operator: mirrored(expr.name), limit: left };
  }
  return undefined;
}
