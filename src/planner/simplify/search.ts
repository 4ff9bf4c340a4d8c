import { compileCast } from '../../sql/casts/index.js';
import { commonType } from '../../sql/common-type.js';
import { comparator } from '../../sql/compare.js';
import {
  constant,
  type Expr,
  FALSE,
  identityOf,
  isCall,
  mapOperands,
  predicate,
  type RangeEnd,
  type Search,
  TRUE,
  type ValueRange,
} from '../../sql/expression.js';
import { formatter } from '../../sql/format.js';
import { BOOLEAN, isText, nullable, type SqlType, sameType } from '../../sql/types.js';
import type { Value } from '../../sql/values.js';
import { asBound } from './comparisons.js';
import { complementOf, excludedPoints, isEverything, isPoint, rangesOfComparison, unionOf } from './range-set.js';
import { isDeterministic } from './traits.js';

/** One term's test of one operand. A NULL test has no value type. */
interface Test {
  readonly operand: Expr;
  readonly ranges: readonly ValueRange[];
  readonly valueType?: SqlType;
  readonly ifNull: boolean | null;
}

/** Joins the terms of an AND or OR that test one operand against constants, as Flink does where that shortens them. */
export function mergeSearches(
  operator: 'AND' | 'OR',
  terms: readonly Expr[],
  unknownIsFalse: boolean,
): readonly Expr[] {
  const groups = new Map<string, { tests: Test[]; terms: Expr[] }>();
  const slots = terms.flatMap((term): (Expr | string)[] => {
    const test = asTest(term);
    if (!test) return [term];
    const key = identityOf(test.operand);
    const group = groups.get(key);
    group?.tests.push(test);
    group?.terms.push(term);
    if (!group) groups.set(key, { tests: [test], terms: [term] });
    return group ? [] : [key];
  });
  // An AND is worked out as the complement of the OR of its terms' complements.
  const polarize = operator === 'AND' ? negated : <T extends Test>(test: T): T => test;
  const merged = new Map<string, Expr[]>();
  let worthwhile = slots.length === 1;
  for (const [key, group] of groups) {
    const any = anyOf(group.tests.map(polarize));
    if (
      any &&
      (complexity(any) > 1 || (group.terms.length > 1 && group.terms.some((term) => term.kind === 'search')))
    ) {
      worthwhile = true;
    }
    merged.set(key, any ? [simplestForm(polarize(any), unknownIsFalse)] : group.terms);
  }
  return worthwhile ? slots.flatMap((slot) => (typeof slot === 'string' ? (merged.get(slot) ?? []) : [slot])) : terms;
}

export function negated<T extends Test>(test: T): T {
  return { ...test, ranges: complementOf(test.ranges), ifNull: test.ifNull === null ? null : !test.ifNull };
}

/** A comparison where one suffices, else a SEARCH. */
export function simplestForm(test: Test, unknownIsFalse: boolean): Expr {
  const { operand, ranges, valueType = operand.type } = test;
  const trivial = ranges.length === 0 || isEverything(ranges);
  const ifNull = operand.type.nullable ? test.ifNull : null;
  if (trivial) {
    const otherwise = ranges.length > 0;
    const forNull = operand.type.nullable ? (test.ifNull ?? (unknownIsFalse ? false : null)) : otherwise;
    if (forNull === otherwise) return otherwise ? TRUE : FALSE;
    if (forNull !== null) return predicate(otherwise ? 'IS NOT NULL' : 'IS NULL', [operand]);
  }
  const type = nullable(BOOLEAN, operand.type.nullable && ifNull === null);
  const search: Search = { kind: 'search', operand, ranges, valueType, ifNull, type };
  const isOneComparison =
    ranges.length === 1
      ? isPoint(ranges[0]) || !ranges[0].low || !ranges[0].high
      : complexity({ ...test, ifNull }) === 1;
  if (isOneComparison && (ifNull === null || (unknownIsFalse && !ifNull))) return spellOut({ ...search, ifNull: null });
  return trivial ? spellOut(search) : search;
}

/** Replaces each SEARCH by the comparisons that it stands for. */
export function expandSearches(expr: Expr): Expr {
  const expanded = mapOperands(expr, expandSearches);
  return expanded.kind === 'search' ? spellOut(expanded) : expanded;
}

function spellOut({ operand, ranges, valueType, ifNull }: Search): Expr {
  const compare = (operator: string, { value, written }: RangeEnd): Expr =>
    predicate(operator, [operand, { ...constant(value, valueType), written }]);
  const join = (operator: string, terms: Expr[]): Expr => (terms.length === 1 ? terms[0] : predicate(operator, terms));
  const unknown = constant(null, BOOLEAN);
  const inRange = (range: ValueRange): Expr => {
    const { low, high } = range;
    if (low && isPoint(range)) return compare('=', low);
    const above = low ? [compare(low.included ? '>=' : '>', low)] : [];
    return join('AND', [...above, ...(high ? [compare(high.included ? '<=' : '<', high)] : [])]);
  };
  if (isEverything(ranges)) return predicate('OR', [predicate('IS NOT NULL', [operand]), unknown]);
  if (ranges.length === 0) return predicate('AND', [predicate('IS NULL', [operand]), unknown]);
  const differing = excludedPoints(ranges)?.map((point) => compare('<>', point));
  const options = differing ? [join('AND', differing)] : ranges.map(inRange);
  if (ifNull === false) return predicate('AND', [predicate('IS NOT NULL', [operand]), join('OR', options)]);
  return join('OR', ifNull ? [predicate('IS NULL', [operand]), ...options] : options);
}

function asTest(term: Expr): Test | undefined {
  const test = readTest(term);
  const searchable = test && (term.kind === 'search' || test.operand.kind === 'column' || isCall(test.operand, 'CAST'));
  return searchable && isDeterministic(test.operand) ? test : undefined;
}

function readTest(term: Expr): Test | undefined {
  if (term.kind === 'search') return term;
  if (isCall(term, 'IS NULL')) return { operand: term.args[0], ranges: [], ifNull: true };
  if (isCall(term, 'IS NOT NULL')) return { operand: term.args[0], ranges: [{}], ifNull: false };
  const bound = asBound(term);
  if (!bound || bound.limit.value === null) return undefined;
  const ranges = rangesOfComparison(bound.operator, bound.limit);
  return { operand: bound.operand, ranges, valueType: bound.limit.type, ifNull: null };
}

function anyOf(tests: readonly Test[]): Test | undefined {
  const { operand } = tests[0];
  const types = tests.flatMap((test) => test.valueType ?? []);
  const valueType = types.every((type) => sameType(type, types[0])) ? types[0] : commonType(types);
  if (types.length > 0 && !valueType) return undefined;
  const ranges = tests.flatMap((test) => rangesAs(test.ranges, test.valueType, valueType));
  const answers = tests.map((test) => test.ifNull);
  const ifNull = answers.includes(true) ? true : answers.includes(null) ? null : false;
  return { operand, ranges: unionOf(ranges, comparator(valueType ?? operand.type)), valueType, ifNull };
}

export function rangesAs(ranges: readonly ValueRange[], valueType?: SqlType, to?: SqlType): readonly ValueRange[] {
  if (!valueType || !to || isText(to)) return ranges;
  const cast = compileCast(valueType, to, 'UTC');
  const digits = (value: Value): string | undefined =>
    to.name === 'DECIMAL' ? formatter(valueType, 'UTC')(value) : undefined;
  const move = (end?: RangeEnd): RangeEnd | undefined =>
    end && { ...end, value: cast(end.value), written: end.written ?? digits(end.value) };
  return ranges.map(({ low, high }) => ({ low: move(low), high: move(high) }));
}

/** About how many comparisons it stands for. */
function complexity({ ranges, ifNull }: Test): number {
  return (excludedPoints(ranges)?.length === 1 ? 1 : ranges.length) + (ifNull ? 1 : 0);
}
