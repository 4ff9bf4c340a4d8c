import { allOf, columnRefs, type Expr, sizeOf } from '../../sql/expression.js';
import type { Calc } from '../logical.js';
import { calc, isIdentity, namesOf } from '../nodes.js';
import { simplifyCondition } from '../simplify/index.js';
import type { Rule } from './engine.js';
import { canInline, inline } from './inline.js';

/** Flink has no bound here; this one only stops a chain of views from growing one Calc without end. */
const MAX_SIZE = 2000;

export const toCalc: Rule = (node) => {
  if (node.kind === 'project') return calc(node.input, node.exprs, namesOf(node));
  return node.kind === 'filter' ? calc(node.input, columnRefs(node.columns), namesOf(node), node.condition) : undefined;
};

export const mergeCalcs: Rule = (node) => {
  const merged = node.kind === 'calc' ? mergedCalc(node) : undefined;
  return (
    merged && calc(merged.input, merged.exprs, namesOf(merged), merged.condition && simplifyCondition(merged.condition))
  );
};

/** The Calc and the one below it as one, with their conditions as they stand. */
export function mergedCalc(node: Calc): Calc | undefined {
  if (node.input.kind !== 'calc') return undefined;
  const below = node.input;
  const own = node.condition ? [node.condition] : [];
  const isLong = own.length > 0 && below.condition !== undefined && sizeOf(below.condition) > MAX_SIZE;
  if (isLong || !canInline([...node.exprs, ...own], below.exprs, MAX_SIZE)) return undefined;
  const terms = [...(below.condition ? [below.condition] : []), ...own.map((term) => inline(term, below.exprs))];
  const exprs = node.exprs.map((expr) => inline(expr, below.exprs));
  return calc(below.input, exprs, namesOf(node), terms.length > 1 ? allOf(terms) : terms[0]);
}

export const removeIdleCalc: Rule = (node) =>
  node.kind === 'calc' && !node.condition && isIdentity(node.exprs, node.input) ? node.input : undefined;

/** What Flink's cost model counts as computing. */
export function isWork(expr: Expr): boolean {
  return expr.kind === 'search' || (expr.kind === 'call' && expr.name !== 'CAST');
}
