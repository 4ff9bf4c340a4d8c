import { coerce } from '../../sql/casts/index.js';
import { commonType } from '../../sql/common-type.js';
import { allOf, columnRefs, conjuncts, type Expr, moveColumns } from '../../sql/expression.js';
import { nullable, timeAttributeOf } from '../../sql/types.js';
import { equalOperands, holdSameValues } from '../join-condition.js';
import { indexesOf, joinColumns, keepColumns, projectIfNeeded } from '../nodes.js';
import type { Rule } from './engine.js';

/** Computes each side of an equality in its own input, in one type, so that the join can hash it. */
export const computeJoinKeys: Rule = (node) => {
  if (node.kind !== 'join') return undefined;
  const width = node.left.columns.length;
  const terms = conjuncts(node.condition).map((term) => inOneType(term, width));
  const operands = terms.flatMap((term): (readonly [Expr, Expr])[] => {
    const pair = equalOperands(term, width);
    return pair && !pair.every(readsClock) ? [pair] : [];
  });
  const [leftKeys, rightKeys] = [0, 1].map((side): Expr[] =>
    operands.map((pair) => pair[side]).filter((key) => key.kind !== 'column'),
  );
  if (leftKeys.length + rightKeys.length === 0) return undefined;

  const left = projectIfNeeded(node.left, [...columnRefs(node.left.columns), ...leftKeys]);
  const ownRightKeys = rightKeys.map((key) => moveColumns(key, (index) => index - width));
  const right = projectIfNeeded(node.right, [...columnRefs(node.right.columns), ...ownRightKeys]);
  const shift = (index: number): number => (index < width ? index : index + leftKeys.length);
  const place = (expr: Expr): Expr => {
    const [inLeft, inRight] = [leftKeys.indexOf(expr), rightKeys.indexOf(expr)];
    if (inLeft < 0 && inRight < 0) return moveColumns(expr, shift);
    const index = inLeft >= 0 ? width + inLeft : left.columns.length + node.right.columns.length + inRight;
    return { kind: 'column', index, type: expr.type, range: expr.range };
  };
  const condition = allOf(
    terms.map((term) => (term.kind === 'call' ? { ...term, args: term.args.map(place) } : place(term))),
  );
  const joined = { ...node, left, right, condition, columns: joinColumns(node.type, left, right) };
  return keepColumns(joined, indexesOf(node.columns).map(shift));
};

function inOneType(term: Expr, width: number): Expr {
  const pair = equalOperands(term, width);
  const type = pair && !holdSameValues(pair[0].type, pair[1].type) && commonType(pair.map((side) => side.type));
  if (!type || term.kind !== 'call' || pair.every(readsClock)) return term;
  return { ...term, args: term.args.map((arg) => coerce(arg, nullable(type, arg.type.nullable))) };
}

/** An equality of time attributes bounds an interval join. */
function readsClock(expr: Expr): boolean {
  return expr.kind === 'call'
    ? expr.name !== 'CAST' && expr.args.some(readsClock)
    : timeAttributeOf(expr.type) !== undefined;
}
