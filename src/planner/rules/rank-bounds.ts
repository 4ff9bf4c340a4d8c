import type { SourceRange } from '../../../grammar/source.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import type { Expr } from '../../sql/expression.js';
import { type ColumnIndex, isInteger } from '../../sql/types.js';
import { asBound, isComparison } from '../simplify/comparisons.js';
import { clausesOf } from '../simplify/normal-form.js';
import { expandSearches } from '../simplify/search.js';

export interface RankBounds {
  readonly start: number;
  readonly end?: number;
  /** Where the bound was written. */
  readonly range?: SourceRange;
  /** The terms that are no bounds. */
  readonly rest: readonly Expr[];
}

/** Reads the AND-ed comparisons of the rank with an integer. Undefined if there are none. */
export function readRankBounds(condition: Expr, rankColumn: ColumnIndex): RankBounds | undefined {
  const isRank = (expr: Expr): boolean => expr.kind === 'column' && expr.index === rankColumn;
  const terms = clausesOf(expandSearches(condition));
  let bounds: Omit<RankBounds, 'rest'> | undefined;
  const rest = terms.filter((term) => {
    const bound = asBound(term);
    if (!bound || !isRank(bound.operand) || !isInteger(bound.limit.type) || bound.operator === '<>') return true;
    const { operator } = bound;
    const limit = Number(bound.limit.value);
    const start = operator === '>' ? limit + 1 : operator === '>=' || operator === '=' ? limit : 1;
    const end = operator === '<' ? limit - 1 : operator === '<=' || operator === '=' ? limit : undefined;
    bounds = {
      start: Math.max(start, bounds?.start ?? 1),
      end: end === undefined ? bounds?.end : Math.min(end, bounds?.end ?? end),
      range: term.range ?? bound.operand.range ?? bounds?.range,
    };
    return false;
  });
  return bounds && { ...bounds, rest };
}

/** Flink also takes a column or a fraction as the N of a Top-N. */
export function refuseVariableBound(terms: readonly Expr[], rankColumn: ColumnIndex): void {
  for (const term of terms) {
    if (!isComparison(term) || term.name === '<>') continue;
    const at = term.args.findIndex((arg) => arg.kind === 'column' && arg.index === rankColumn);
    const bound = at >= 0 ? term.args[1 - at] : undefined;
    if (!bound || bound.kind === 'call') continue;
    const construct = `A rank bound that is ${bound.kind === 'column' ? 'a column' : 'not a whole number'}`;
    fail(general.notSupported(term.range, construct, 'Compare the rank with a whole number, as in `rn <= 3`.'));
  }
}
