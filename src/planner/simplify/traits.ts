import { contains, type Expr, operandsOf } from '../../sql/expression.js';
import { functionNamed } from '../../sql/functions/index.js';
import { isComparison } from './comparisons.js';

/** NULL exactly when an operand is. */
const NULL_FOR_NULL = new Set(['+', '-', '*', '/', 'NOT', 'LIKE', 'SIMILAR TO', 'EXTRACT', 'FLOOR', 'CEIL', 'TRIM']);

/** These cannot fail, so they may be evaluated out of turn. */
const SAFE = new Set(['+', '-', '*', 'AND', 'OR', 'NOT', 'CASE', 'LIKE', 'TRIM', 'LTRIM', 'RTRIM', 'COALESCE']);

/** Whether it gives one answer for one row. */
export function isDeterministic(expr: Expr): boolean {
  if (expr.kind === 'call' && functionNamed(expr.name)?.deterministic === false) return false;
  return operandsOf(expr).every(isDeterministic);
}

export function passesNullOn(expr: Expr): boolean {
  return isComparison(expr) || (expr.kind === 'call' && NULL_FOR_NULL.has(expr.name));
}

export function cannotFail(expr: Expr): boolean {
  const isRisky = (part: Expr): boolean =>
    part.kind === 'call'
      ? !SAFE.has(part.name) && !part.name.startsWith('IS ') && !isComparison(part)
      : part.kind === 'over';
  return !contains(expr, isRisky);
}

export function isConstant(expr: Expr, value: boolean | null): boolean {
  return expr.kind === 'constant' && expr.value === value;
}

/** Past this many terms, the rewrites that compare each term with every other are left out. They only tidy a plan. */
export const MAX_COMPARED_TERMS = 64;
