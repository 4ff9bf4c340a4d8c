import { type Expr, operandsOf, rewrite, sizeOf } from '../../sql/expression.js';
import { isDeterministic } from '../simplify/traits.js';

/** Rewrites an expression over a projection's output as one over its input. */
export function inline(expr: Expr, definitions: readonly Expr[]): Expr {
  return rewrite(expr, (part) => {
    if (part.kind !== 'column') return undefined;
    const definition = definitions[part.index];
    return definition.kind === 'column' && part.range ? { ...definition, range: part.range } : definition;
  });
}

/** Whether inlining computes nothing random twice, and adds at most `allowance` parts to the expressions. */
export function canInline(exprs: readonly Expr[], definitions: readonly Expr[], allowance: number): boolean {
  const uses = definitions.map(() => 0);
  const count = (expr: Expr): void => {
    if (expr.kind === 'column') uses[expr.index]++;
    else operandsOf(expr).forEach(count);
  };
  exprs.forEach(count);
  let growth = 0;
  for (const [index, definition] of definitions.entries()) {
    if (uses[index] > 1 && !isDeterministic(definition)) return false;
    growth += uses[index] * (sizeOf(definition) - 1) - sizeOf(definition);
  }
  return growth <= allowance && exprs.every((expr) => depthOf(expr, definitions) <= MAX_DEPTH);
}

/** Keeps a long chain of views from becoming one expression too deep to evaluate. */
const MAX_DEPTH = 300;

function depthOf(expr: Expr, definitions?: readonly Expr[]): number {
  if (expr.kind === 'column' && definitions) return depthOf(definitions[expr.index]);
  return 1 + operandsOf(expr).reduce((depth, operand) => Math.max(depth, depthOf(operand, definitions)), 0);
}
