import { coerce } from '../../sql/casts/index.js';
import {
  type Constant,
  columnRef,
  columnsRead,
  conjuncts,
  constant,
  type Expr,
  identityOf,
  isCall,
  moveColumns,
  operandsOf,
  predicate,
} from '../../sql/expression.js';
import { type ColumnIndex, isApproximate, nullable, sameType, timeAttributeOf } from '../../sql/types.js';
import type { Join, LogicalNode } from '../logical.js';
import { asBound, isComparison } from '../simplify/comparisons.js';
import { simplifyExpression } from '../simplify/index.js';
import { isDeterministic, MAX_COMPARED_TERMS } from '../simplify/traits.js';
import { cached } from './cache.js';
import { copiesOf } from './lineage.js';

/** Conditions that hold for every row that the node emits. */
export const predicatesOf: (node: LogicalNode) => readonly Expr[] = cached((node) => {
  switch (node.kind) {
    case 'filter':
      return [...predicatesOf(node.input), ...termsOf(node.condition)];
    case 'project':
    case 'calc': {
      const below = [...predicatesOf(node.input), ...termsOf(node.kind === 'calc' ? node.condition : undefined)];
      const constants = node.exprs.flatMap((expr, at) => {
        const column = columnRef(node.columns, at);
        if (expr.kind !== 'constant') return [];
        return [expr.value === null ? predicate('IS NULL', [column]) : predicate('=', [column, expr])];
      });
      const position = (index: ColumnIndex): ColumnIndex => copiesOf(node.exprs, index)[0] ?? -1;
      const lost = below.filter((term) => columnsRead([term]).some((index) => position(index) < 0));
      return [...carried([...below, ...lost.flatMap(presenceImpliedBy)], position), ...constants];
    }
    case 'aggregate':
      return node.groupBy.length ? carried(predicatesOf(node.input), (index) => node.groupBy.indexOf(index)) : [];
    case 'sort':
      return predicatesOf(node.input);
    case 'union': {
      const [first, ...others] = node.inputs.map(predicatesOf);
      return first.filter((term) =>
        others.every((terms) => terms.some((other) => identityOf(other) === identityOf(term))),
      );
    }
    case 'join':
      if (node.type === 'inner') return [...predicatesOfInputs(node), ...termsOf(node.condition)];
      if (node.type === 'right') return shifted(node);
      return node.type === 'full' ? [] : predicatesOf(node.left);
    default:
      return [];
  }
});

/** Numbered as the join's condition is. */
export function predicatesOfInputs(join: Join): Expr[] {
  return [...predicatesOf(join.left), ...shifted(join)];
}

function shifted(join: Join): Expr[] {
  return carried(predicatesOf(join.right), (index) => index + join.left.columns.length);
}

/** All that is left of a comparison once one of its columns is dropped. */
function presenceImpliedBy(term: Expr): Expr[] {
  const compared = isComparison(term) ? term.args.filter((arg) => arg.kind === 'column' && arg.type.nullable) : [];
  return compared.map((column) => predicate('IS NOT NULL', [column]));
}

function termsOf(condition: Expr | undefined): Expr[] {
  return conjuncts(condition).slice(0, MAX_COMPARED_TERMS).filter(isDeterministic);
}

function carried(terms: readonly Expr[], position: (index: ColumnIndex) => ColumnIndex): Expr[] {
  const survives = (term: Expr): boolean => columnsRead([term]).every((index) => position(index) >= 0);
  return terms.filter(survives).map((term) => moveColumns(term, position));
}

function beforeWidening(expr: Expr): Expr {
  if (!isCall(expr, 'CAST') || expr.type.name !== 'DECIMAL') return expr;
  const [{ type }] = expr.args;
  const isWider = type.name === 'DECIMAL' && type.scale === expr.type.scale && type.precision <= expr.type.precision;
  return isWider ? expr.args[0] : expr;
}

/** The expressions that the predicates pin to one value, by their identity. */
export function constantsOf(predicates: readonly Expr[]): Map<string, Constant> {
  const constants = new Map<string, Constant>();
  // As in Flink, a column that any other kind of predicate reads is left alone.
  const contested = columnsRead(
    predicates.filter((term) => !isCall(term, 'IS NULL') && asBound(term)?.operator !== '='),
  );
  for (const term of predicates) {
    if (operandsOf(term).some((operand) => operand.kind === 'column' && contested.includes(operand.index))) continue;
    if (isCall(term, 'IS NULL')) constants.set(identityOf(term.args[0]), constant(null, term.args[0].type));
    const bound = asBound(term);
    if (bound?.operator !== '=' || timeAttributeOf(bound.operand.type)) continue;
    const { limit } = bound;
    const operand = beforeWidening(bound.operand);
    const isSame = sameType(operand.type, limit.type);
    // Equal is not identical for zeros of either sign, and across time zones.
    if (!isSame && operand.type.name === 'TIMESTAMP_LTZ') continue;
    if (isApproximate(operand.type) && Number(limit.value) === 0) continue;
    const value = isSame ? limit : simplifyExpression(coerce(limit, nullable(operand.type, false)));
    if (value.kind === 'constant' && value.value !== null) constants.set(identityOf(operand), value);
  }
  return constants;
}
