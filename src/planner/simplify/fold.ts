import { type Report, SqlError } from '../../diagnostics/diagnostic.js';
import { compileExpression } from '../../sql/compile.js';
import { constant, type Expr, operandsOf } from '../../sql/expression.js';
import { materialized } from '../../sql/types.js';
import { isDeterministic } from './traits.js';

/** Works out a call whose operands are all constants. One that fails is left for the job to report. */
export function fold(expr: Expr, timeZone: string, report?: Report): Expr {
  if (expr.kind !== 'call' && expr.kind !== 'search') return expr;
  const operands = operandsOf(expr);
  if (!operands.every((operand) => operand.kind === 'constant') || !isDeterministic(expr)) return expr;
  // A legacy window's calls only mark the window; a rule replaces them.
  if (expr.kind === 'call' && expr.name.startsWith('$')) return expr;
  try {
    const value = compileExpression(expr, { timeZone, report, now: () => 0, watermark: () => null })([]);
    const hasLiteral = typeof value !== 'number' || Number.isFinite(value);
    return hasLiteral ? { ...constant(value, materialized(expr.type)), range: expr.range } : expr;
  } catch (error) {
    if (error instanceof SqlError) return expr;
    throw error;
  }
}
