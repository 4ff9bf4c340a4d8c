import { conjuncts, type Expr, type Search } from '../../../sql/expression.js';
import { isPoint } from '../../simplify/range-set.js';
import { expandSearches } from '../../simplify/search.js';

const EQUAL = 0.15;
const COMPARED = 0.5;
const OTHER = 0.25;

/** The share of rows that Flink expects to pass a condition, when it knows nothing of the columns' values. */
export function selectivity(condition: Expr | undefined): number {
  return product(conjuncts(condition).map(shareOf));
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
      return selectivity(term);
    case 'OR': {
      const shares = term.args.map(shareOf);
      return Math.min(1, shares.reduce((sum, share) => sum + share) - product(shares));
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
  return search.ranges.every(isPoint) && !search.ifNull
    ? Math.min(1, EQUAL * search.ranges.length)
    : shareOf(expandSearches({ ...search, ifNull: search.ifNull || null }));
}

/** The cruder guess that Flink makes for what a semi join tests besides its keys. */
export function roughSelectivity(condition: Expr | undefined): number {
  const isTest = (term: Expr): boolean => term.kind === 'call' && /^(IS NOT NULL|[<>=]+)$/.test(term.name);
  return product(conjuncts(condition).map((term) => (isTest(term) ? Math.min(shareOf(term), 0.9) : OTHER)));
}
