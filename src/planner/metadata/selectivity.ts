import { allOf, conjuncts, type Expr, rewrite, type Search } from '../../sql/expression.js';
import { clausesOf } from '../simplify/normal-form.js';
import { isPoint } from '../simplify/range-set.js';
import { expandSearches } from '../simplify/search.js';

const EQUAL = 0.15;
const COMPARED = 0.5;
const OTHER = 0.25;

/** The share of rows that Flink expects to pass a condition, when it knows nothing of the columns' values. */
export function selectivity(condition: Expr | undefined): number {
  const terms = conjuncts(condition);
  return terms.length > 1
    ? product(
        clausesOf(withRangesSpelledOut(allOf(terms)))
          .filter(isCounted)
          .map(shareOf),
      )
    : product(terms.map(shareOf));
}

/** Beside other terms, Flink overlooks a bare boolean column. */
function isCounted(term: Expr): boolean {
  return term.kind !== 'column';
}

function withRangesSpelledOut(expr: Expr): Expr {
  return rewrite(expr, (part) =>
    part.kind === 'search' && !isList(part) ? expandSearches({ ...part, ifNull: part.ifNull || null }) : undefined,
  );
}

function isList({ ranges, ifNull }: Search): boolean {
  return ranges.every(isPoint) && !ifNull;
}

function product(shares: readonly number[]): number {
  return shares.reduce((all, share) => all * share, 1);
}

function shareOf(term: Expr): number {
  if (term.kind === 'column') return EQUAL;
  if (term.kind === 'search') return shareOfSearch(term);
  if (term.kind !== 'call') return 0;
  switch (term.name) {
    case 'AND':
      return product(term.args.filter(isCounted).map(shareOf));
    case 'OR': {
      const shares = term.args.filter(isCounted).map(shareOf);
      return Math.min(1, shares.reduce((sum, share) => sum + share, 0) - product(shares));
    }
    case 'NOT':
      return 1 - shareOf(term.args[0]);
    case '=':
      return EQUAL;
    case '<>':
      return 1 - EQUAL;
    case '<':
    case '<=':
    case '>':
    case '>=':
      return COMPARED;
    case 'IS NULL':
      return 0.1;
    case 'IS NOT NULL':
      return 0.9;
    case 'LIKE':
      return 0.05;
    default:
      return OTHER;
  }
}

function shareOfSearch(search: Search): number {
  return isList(search) ? Math.min(1, EQUAL * search.ranges.length) : shareOf(withRangesSpelledOut(search));
}

/** The cruder guess that Flink makes for what a semi join tests besides its keys. */
export function roughSelectivity(condition: Expr | undefined): number {
  const isTest = (term: Expr): boolean => term.kind === 'call' && /^(IS NOT NULL|[<>=]+)$/.test(term.name);
  return product(conjuncts(condition).map((term) => (isTest(term) ? Math.min(shareOf(term), 0.9) : OTHER)));
}
