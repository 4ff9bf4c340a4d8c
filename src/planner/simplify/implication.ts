import { commonType } from '../../sql/common-type.js';
import { comparator } from '../../sql/compare.js';
import { constant, type Expr, FALSE, identityOf, isCall, TRUE } from '../../sql/expression.js';
import { BOOLEAN } from '../../sql/types.js';
import { asBound } from './comparisons.js';
import { and, nullTest, or } from './logic.js';
import { complementOf, isEverything, rangesOfComparison, unionOf } from './range-set.js';
import { rangesAs } from './search.js';

/** What is left of a test whose outcome follows from conditions that are known to hold. */
export function decidedBy(predicates: readonly Expr[], test: Expr, unknownIsFalse: boolean): Expr | undefined {
  if (isCall(test, 'IS NOT NULL')) {
    return predicates.some((known) => identityOf(known) === identityOf(test)) ? TRUE : undefined;
  }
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
  const unknown = constant(null, BOOLEAN);
  if (coversTheRest(asked)) return or([nullTest('IS NOT NULL', bound.operand), unknown], unknownIsFalse);
  if (!coversTheRest(complementOf(asked))) return undefined;
  return unknownIsFalse ? FALSE : and([nullTest('IS NULL', bound.operand), unknown], false);
}
