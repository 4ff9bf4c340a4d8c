import { allOf, conjuncts, type Expr, identityOf, isCall } from '../../sql/expression.js';
import { anyOf, disjuncts } from './logic.js';

/** Past this many clauses a condition is left as it is, since each OR can double them. */
const MAX_CLAUSES = 64;

/** The condition as clauses that must all hold, none of which has an AND directly under an OR. */
export function clausesOf(condition: Expr): Expr[] {
  return conjuncts(condition).flatMap((term) => {
    if (!isCall(term, 'OR')) return [term];
    let clauses: Expr[][] = [[]];
    for (const option of disjuncts(term)) {
      const parts = clausesOf(option);
      if (clauses.length * parts.length > MAX_CLAUSES) return [term];
      if (parts.length === 1) for (const clause of clauses) clause.push(parts[0]);
      else clauses = clauses.flatMap((clause) => parts.map((part) => [...clause, part]));
    }
    return clauses.map(anyOf);
  });
}

/** Turns `(a AND b) OR (a AND c)` into `a AND (b OR c)`. */
export function pullFactors(condition: Expr): Expr {
  if (isCall(condition, 'AND')) return allOf(condition.args.map(pullFactors));
  if (!isCall(condition, 'OR')) return condition;
  const options = disjuncts(condition).map(conjuncts);
  const isShared = (term: Expr): boolean =>
    options.every((option) => option.some((other) => identityOf(other) === identityOf(term)));
  const shared = options[0].filter(isShared);
  if (shared.length === 0) return condition;
  const rest = options.map((option) => option.filter((term) => !isShared(term)));
  return allOf(rest.some((option) => option.length === 0) ? shared : [...shared, anyOf(rest.map(allOf))]);
}

/** Nests each AND and OR leftwards in pairs, as Flink does in places. A very long one would be too deep, and stays flat. */
export function inPairs(expr: Expr, operators: readonly string[] = ['AND', 'OR']): Expr {
  if (expr.kind !== 'call') return expr;
  const args = expr.args.map((arg) => inPairs(arg, operators));
  if (!operators.includes(expr.name) || args.length > MAX_CLAUSES) return { ...expr, args };
  return args.reduce((left, right) => ({ ...expr, args: [left, right] }));
}
