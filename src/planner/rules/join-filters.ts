// Sorts the terms above and within a join into those for its left input, its right input and its condition.
import {
  allOf,
  call,
  columnRefs,
  columnsRead,
  conjuncts,
  type Expr,
  identityOf,
  isCall,
  moveColumns,
} from '../../sql/expression.js';
import { timeAttributeOf } from '../../sql/types.js';
import { equalColumns, sideOf } from '../join-condition.js';
import type { Join, LogicalNode } from '../logical.js';
import { filterIfNeeded, namesOf, projectIfNeeded, withDerivedColumns } from '../nodes.js';
import { asBound } from '../simplify/comparisons.js';
import { simplifyCondition } from '../simplify/index.js';
import { anyOf, disjuncts } from '../simplify/logic.js';
import { passesNullOn } from '../simplify/traits.js';
import type { JoinType } from '../terms.js';
import type { Rule } from './engine.js';
import { isMovable } from './filters.js';
import { inline } from './inline.js';

export const filterIntoJoin: Rule = (node) =>
  node.kind === 'filter' && node.input.kind === 'join' ? distribute(node.input, conjuncts(node.condition)) : undefined;

export const joinConditionIntoInputs: Rule = (node) => (node.kind === 'join' ? distribute(node, []) : undefined);

/** Each branch of an OR may say something about one input; one of those things must then hold, and can filter it. */
export const deriveInputFilters: Rule = (node) => {
  if (node.kind !== 'join' || node.type !== 'inner' || node.temporal) return undefined;
  const width = node.left.columns.length;
  const terms = conjuncts(node.condition);
  const derived = terms
    .filter((term) => isCall(term, 'OR') && isMovable(term))
    .flatMap((term) =>
      (['left', 'right'] as const).flatMap((side) => {
        const parts = disjuncts(term).map((branch) => conjuncts(branch).filter((part) => sideOf(part, width) === side));
        return parts.every((part) => part.length > 0) ? [anyOf(parts.map(allOf))] : [];
      }),
    );
  const added = derived.filter((term) => !terms.some((known) => identityOf(known) === identityOf(term)));
  return added.length ? { ...node, condition: allOf([...terms, ...added]) } : undefined;
};

/** The inputs that a WHERE term, and an ON term, may be moved into. */
const TARGETS: Record<JoinType, { readonly where: readonly string[]; readonly on: readonly string[] }> = {
  inner: { where: ['left', 'right'], on: ['left', 'right'] },
  left: { where: ['left'], on: ['right'] },
  right: { where: ['right'], on: ['left'] },
  full: { where: [], on: [] },
  semi: { where: ['left'], on: ['left', 'right'] },
  anti: { where: ['left'], on: [] },
};

function distribute(join: Join, above: readonly Expr[]): LogicalNode | undefined {
  // Filtering a temporal join's versions would let an older version stand in.
  if (join.temporal) return undefined;
  const width = join.left.columns.length;
  const type = narrowedType(join.type, above, width);
  const moved: Record<'left' | 'right', Expr[]> = { left: [], right: [] };
  const tryMove = (term: Expr, targets: readonly string[]): boolean => {
    const side = sideOf(term, width) ?? 'left';
    if (side === 'both' || !targets.includes(side) || !isMovable(term)) return false;
    moved[side].push(term);
    return true;
  };
  const unmoved = above.filter((term) => !tryMove(term, TARGETS[type].where));
  const fromAbove = { left: [...moved.left], right: [...moved.right] };
  const joined = type === 'inner' ? unmoved.filter(isMovable) : [];
  const on = conjuncts(join.condition).filter((term) => !tryMove(term, TARGETS[type].on));
  if (moved.left.length + moved.right.length + joined.length === 0 && type === join.type) return undefined;

  const condition = allOf([...on, ...joined]);
  const known = type === 'inner' ? moved : fromAbove;
  const [toRight, toLeft] = (['left', 'right'] as const).map((side) =>
    impliedAcross(known[side], condition, width, type),
  );
  moved.right.push(...toRight);
  moved.left.push(...toLeft);
  // Below the join, a padded column has its own type again.
  const unpadded = [...columnRefs(join.left.columns), ...columnRefs(join.right.columns)];
  const [left, right] = (['left', 'right'] as const).map((side) =>
    filterIfNeeded(join[side], [simplifyCondition(inline(allOf(moved[side]), unpadded))]),
  );
  const remaining = unmoved.filter((term) => !joined.includes(term));
  return filterIfNeeded(typedAs(join, withDerivedColumns({ ...join, type, left, right, condition })), remaining);
}

/** A join that no longer pads a NOT NULL column still owes its consumer a nullable one. */
function typedAs(old: Join, narrowed: Join): LogicalNode {
  const exprs = columnRefs(narrowed.columns).map((column, at) => {
    const { type } = old.columns[at];
    return type.nullable && !column.type.nullable && !timeAttributeOf(type) ? call('CAST', [column], type) : column;
  });
  return projectIfNeeded(narrowed, exprs, namesOf(narrowed));
}

/** A term on one side's join keys holds for the other side's too. */
function impliedAcross(terms: readonly Expr[], condition: Expr, width: number, type: JoinType): Expr[] {
  if (type !== 'inner' && type !== 'left' && type !== 'right') return [];
  const pairs = conjuncts(condition).flatMap((term) => (isCall(term, '=') ? (equalColumns(term, width) ?? []) : []));
  const partners = new Map(
    pairs.flatMap(({ left, right }) => [[left, right + width] as const, [right + width, left] as const]),
  );
  const seen = new Set<string>();
  return terms.flatMap((term) => {
    const read = columnsRead([term]);
    if (read.length === 0 || !read.every((index) => partners.has(index))) return [];
    if ((type !== 'inner' && !asBound(term)) || seen.has(identityOf(term))) return [];
    seen.add(identityOf(term));
    return [moveColumns(term, (index) => partners.get(index) ?? index)];
  });
}

/** An outer join whose padded rows the WHERE would drop need not make them. */
function narrowedType(type: JoinType, above: readonly Expr[], width: number): JoinType {
  const dropsPadding = (isPadded: (index: number) => boolean): boolean =>
    above.some((term) => isNeverTrue(term, isPadded));
  if (type !== 'left' && type !== 'right' && type !== 'full') return type;
  const padsLeft = type !== 'left' && !dropsPadding((index) => index < width);
  const padsRight = type !== 'right' && !dropsPadding((index) => index >= width);
  return padsLeft ? (padsRight ? 'full' : 'right') : padsRight ? 'left' : 'inner';
}

function isNeverTrue(term: Expr, isPadded: (index: number) => boolean): boolean {
  if (isCall(term, 'IS NOT NULL')) return isNull(term.args[0], isPadded);
  return isNull(term, isPadded);
}

function isNull(expr: Expr, isPadded: (index: number) => boolean): boolean {
  if (expr.kind === 'column') return isPadded(expr.index);

  if (expr.kind !== 'call') return false;
  if (expr.name === 'AND' || expr.name === 'OR') return expr.args.every((arg) => isNull(arg, isPadded));
  return (passesNullOn(expr) || expr.name === 'CAST') && expr.args.some((arg) => isNull(arg, isPadded));
}
