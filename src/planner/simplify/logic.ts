import {
  allOf,
  constant,
  type Expr,
  FALSE,
  identityOf,
  isCall,
  operandsOf,
  predicate,
  TRUE,
} from '../../sql/expression.js';
import { BOOLEAN, isApproximate, isInteger, isNumeric, type SqlType, STRING, sameType } from '../../sql/types.js';
import { isComparison, mirrored, opposite } from './comparisons.js';
import { outcomeOf } from './implication.js';
import { mergeSearches, negated, simplestForm } from './search.js';
import { isConstant, isDeterministic, MAX_COMPARED_TERMS, passesNullOn } from './traits.js';

// Each function takes operands that are already simplified. Where `unknownIsFalse`, as in WHERE, NULL may become FALSE.

export function disjuncts(expr: Expr): Expr[] {
  return isCall(expr, 'OR') ? expr.args.flatMap(disjuncts) : [expr];
}

export function anyOf(terms: readonly Expr[]): Expr {
  const flat = terms.flatMap(disjuncts);
  return flat.length > 1 ? predicate('OR', flat) : (flat[0] ?? FALSE);
}

export function and(operands: readonly Expr[], unknownIsFalse: boolean): Expr {
  const flatten = (terms: readonly Expr[]): Expr[] =>
    terms.flatMap((term) => (isCall(term, 'AND') ? flatten(term.args) : isConstant(term, true) ? [] : [term]));
  const terms = distinct(flatten(mergeSearches('AND', distinct(flatten(operands)), unknownIsFalse)));
  if (terms.some((term) => isConstant(term, false) || (unknownIsFalse && isConstant(term, null)))) return FALSE;
  const denials = terms.filter((term) => isCall(term, 'NOT'));
  const positive = terms.filter((term) => !isCall(term, 'NOT'));
  const claims = unknownIsFalse && positive.length <= MAX_COMPARED_TERMS ? withoutWeakerBounds(positive) : positive;
  if (!unknownIsFalse) return allOf([...claims, ...denials]);

  const claimed = new Set(claims.map(identityOf));
  const tests = [...claims, ...denials.flatMap(operandsOf)];
  const compared = new Set(
    tests.flatMap((term) => (isComparison(term) || isCall(term, 'LIKE') ? term.args.map(identityOf) : [])),
  );
  const contradicts = (term: Expr): boolean =>
    (isCall(term, 'IS NULL') && compared.has(identityOf(term.args[0]))) ||
    (isDeterministic(term) && claimed.has(identityOf(not(term, false))));
  if (terms.some(contradicts)) return FALSE;
  const presence = claims.filter((term) => isCall(term, 'IS NOT NULL'));
  const needed = presence.filter((term) => !compared.has(identityOf(term.args[0])));
  return allOf([...claims.filter((term) => !isCall(term, 'IS NOT NULL')), ...denials, ...needed]);
}

export function or(operands: readonly Expr[], unknownIsFalse: boolean): Expr {
  const isIdle = (term: Expr): boolean => isConstant(term, false) || (unknownIsFalse && isConstant(term, null));
  const flatten = (terms: readonly Expr[]): Expr[] =>
    distinct(terms.flatMap(disjuncts).filter((term) => !isIdle(term)));
  const terms = flatten(mergeSearches('OR', flatten(operands), unknownIsFalse));
  if (terms.some((term) => isConstant(term, true))) return TRUE;
  const absences = terms.filter((term) => isCall(term, 'IS NULL'));
  return anyOf([...absences, ...terms.filter((term) => !isCall(term, 'IS NULL'))]);
}

export function not(operand: Expr, unknownIsFalse: boolean): Expr {
  if (operand.kind === 'constant') return constant(operand.value === null ? null : !operand.value, BOOLEAN);
  if (operand.kind === 'search') return simplestForm(negated(operand), unknownIsFalse);
  if (operand.kind !== 'call') return predicate('NOT', [operand]);
  const reversed = opposite(operand.name);
  if (reversed) return { ...operand, name: reversed };
  if (operand.name === 'NOT') return operand.args[0];
  if (operand.name !== 'AND' && operand.name !== 'OR') return predicate('NOT', [operand]);
  const terms = operand.args.map((term) => not(term, unknownIsFalse));
  return (operand.name === 'AND' ? or : and)(terms, unknownIsFalse);
}

export function nullTest(name: 'IS NULL' | 'IS NOT NULL', operand: Expr): Expr {
  const wantsNull = name === 'IS NULL';
  if (!operand.type.nullable) return constant(!wantsNull, BOOLEAN);
  if (operand.kind === 'constant') return constant((operand.value === null) === wantsNull, BOOLEAN);
  if (isCall(operand, 'CAST') && losesNothing(operand.args[0].type, operand.type))
    return nullTest(name, operand.args[0]);
  if (operand.kind !== 'call' || !passesNullOn(operand)) return predicate(name, [operand]);
  const terms = operand.args.map((arg) => nullTest(name, arg));
  return (wantsNull ? or : and)(terms, false);
}

function losesNothing(from: SqlType, to: SqlType): boolean {
  return (isInteger(from) && to.name === 'BIGINT') || (isNumeric(from) && !isApproximate(from) && sameType(to, STRING));
}

/** IS [NOT] TRUE and IS [NOT] FALSE. */
export function truthTest(name: string, operand: Expr, unknownIsFalse: boolean): Expr {
  const isNegated = name.includes('NOT');
  const wanted = name.endsWith('TRUE');
  if (operand.kind === 'constant') return constant((operand.value === wanted) !== isNegated, BOOLEAN);
  if (!operand.type.nullable || (unknownIsFalse && !isNegated)) {
    return wanted !== isNegated ? operand : not(operand, unknownIsFalse);
  }
  return predicate(name, [operand]);
}

/** Its own loop, because a bound that is dropped must not be what makes another redundant. */
function withoutWeakerBounds(terms: readonly Expr[]): readonly Expr[] {
  let kept = terms;
  for (const term of terms) {
    const others = kept.filter((other) => other !== term);
    if (outcomeOf(term, others)) kept = others;
  }
  return kept;
}

function distinct(terms: readonly Expr[]): Expr[] {
  const seen = new Set<string>();
  return terms.filter((term) => {
    if (seen.has(identityOf(term)) && isDeterministic(term)) return false;
    seen.add(identityOf(term));
    if (isComparison(term)) seen.add(identityOf(predicate(mirrored(term.name), term.args.toReversed())));
    return true;
  });
}
