import { commonType } from '../../sql/common-type.js';
import { comparator } from '../../sql/compare.js';
import { type Expr, identityOf } from '../../sql/expression.js';
import { asBound } from './comparisons.js';
import { complementOf, isEverything, rangesOfComparison, unionOf } from './range-set.js';
import { rangesAs } from './search.js';

/** The outcome of a comparison with a constant, if it follows from the comparisons among the predicates. */
export function outcomeOf(test: Expr, predicates: readonly Expr[]): boolean | undefined {
  const bound = asBound(test);
  if (!bound || bound.limit.value === null) return undefined;
  const known = predicates
    .flatMap((term) => asBound(term) ?? [])
    .filter(({ operand, limit }) => identityOf(operand) === identityOf(bound.operand) && limit.value !== null);
  const type = known.length > 0 && commonType([bound, ...known].map(({ limit }) => limit.type));
  if (!type) return undefined;
  const [asked, ...given] = [bound, ...known].map(({ operator, limit }) =>
    rangesAs(rangesOfComparison(operator, limit), limit.type, type),
  );
  const coversTheRest = (ranges: typeof asked): boolean =>
    isEverything(unionOf([...ranges, ...given.flatMap(complementOf)], comparator(type)));
  return coversTheRest(asked) ? true : coversTheRest(complementOf(asked)) ? false : undefined;
}
