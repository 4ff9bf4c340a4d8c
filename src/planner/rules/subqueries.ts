// Turns subqueries, INTERSECT and EXCEPT into joins, so that no later rule meets them.
import type { Report } from '../../diagnostics/diagnostic.js';
import { joins } from '../../diagnostics/planning-joins.js';
import { coerce } from '../../sql/casts/index.js';
import {
  allOf,
  columnRef,
  columnRefs,
  conjuncts,
  type Expr,
  isCall,
  moveColumns,
  predicate,
  type SubqueryRef,
} from '../../sql/expression.js';
import { nullable } from '../../sql/types.js';
import { distinct, filter, join } from '../bind/nodes.js';
import type { Filter, LogicalNode, SetOperation, Subquery } from '../logical.js';
import { indexesOf, keepColumns, projectIfNeeded } from '../nodes.js';
import { anyOf } from '../simplify/logic.js';
import { mapInputs, nodesOf } from '../tree.js';
import { decorrelate, joinTerms } from './decorrelate.js';
import { anyRow, joinValues } from './subquery-values.js';

export function removeSubqueries(original: LogicalNode, report: Report): LogicalNode {
  const node = mapInputs(original, (input) => removeSubqueries(input, report));
  if (node.kind === 'setOperation') return setOperationAsJoin(node);
  if ((node.kind !== 'filter' && node.kind !== 'project') || !node.subqueries) return node;
  const subqueries = node.subqueries.map((each) => ({ ...each, plan: removeSubqueries(each.plan, report) }));
  if (subqueries.some(({ correlation }) => correlation) && holdsTemporalJoin(node.input)) {
    report(joins.correlatedBesideTemporalJoin(node.range));
  }
  if (node.kind === 'filter') return filterAsJoins(node, subqueries);
  return { ...node, ...joinValues(node.input, node.exprs, subqueries), subqueries: undefined };
}

function filterAsJoins(node: Filter, subqueries: readonly Subquery[]): LogicalNode {
  let { input } = node;
  const others: Expr[] = [];
  for (const term of conjuncts(node.condition)) {
    const test = asRowTest(term, false);
    if (test) input = semiJoin(input, test.ref, subqueries, test.negated);
    else others.push(term);
  }
  if (others.length === 0) return input;
  const joined = joinValues(input, others, subqueries);
  return keepColumns(filter(joined.input, allOf(joined.exprs), node.range), indexesOf(node.columns));
}

/** IN or EXISTS, under any number of NOTs. */
function asRowTest(term: Expr, negated: boolean): { ref: SubqueryRef; negated: boolean } | undefined {
  if (isCall(term, 'NOT')) return asRowTest(term.args[0], !negated);
  return term.kind === 'subquery' && term.test !== 'SCALAR' ? { ref: term, negated } : undefined;
}

function semiJoin(
  outer: LogicalNode,
  ref: SubqueryRef,
  subqueries: readonly Subquery[],
  negated: boolean,
): LogicalNode {
  const type = negated ? 'anti' : 'semi';
  const inner = decorrelate(subqueries[ref.index], ref, ref.args.length);
  if (ref.test === 'EXISTS' && inner.terms.length === 0) {
    const right = anyRow(inner.plan);
    return join(type, outer, right, { ...columnRef(right.columns, 0), index: outer.columns.length }, ref.range);
  }
  const { input, exprs } = joinValues(outer, ref.args, subqueries);
  const computed: Expr[] = exprs.filter((arg) => arg.kind !== 'column');
  const left = projectIfNeeded(input, [...columnRefs(input.columns), ...computed]);
  const width = left.columns.length;
  const matches = exprs.map((arg, position) => {
    const key = arg.kind === 'column' ? arg : columnRef(left.columns, input.columns.length + computed.indexOf(arg));
    const pair = [key, { ...columnRef(inner.plan.columns, position), index: width + position }];
    // NOT IN keeps a row only if it is known to differ from every other.
    const unknown = negated
      ? pair.filter((side) => side.type.nullable).map((side) => predicate('IS NULL', [side]))
      : [];
    return anyOf([...unknown, predicate('=', pair)]);
  });
  const condition = allOf([...matches, ...joinTerms(inner, width)]);
  // Flink finds no semi join where a temporal join is in sight. It joins the subquery's distinct rows, which update.
  const joined =
    !negated && inner.terms.length === 0 && [outer, inner.plan].some(holdsTemporalJoin)
      ? join('inner', left, distinct(inner.plan), condition, ref.range)
      : join(type, left, inner.plan, condition, ref.range);
  return keepColumns(joined, indexesOf(outer.columns));
}

function holdsTemporalJoin(plan: LogicalNode): boolean {
  return nodesOf(plan).some(({ kind }) => kind === 'correlate');
}

function setOperationAsJoin({ operator, columns, range, ...sides }: SetOperation): LogicalNode {
  const [left, right] = [sides.left, sides.right].map((side) => {
    const exprs = columnRefs(side.columns).map((ref, at) => coerce(ref, nullable(columns[at].type, ref.type.nullable)));
    return projectIfNeeded(side, exprs);
  });
  const matches = columnRefs(left.columns).map((key, at) => {
    const pair = [key, moveColumns(columnRef(right.columns, at), (index) => index + columns.length)];
    return predicate(pair.every((side) => side.type.nullable) ? 'IS NOT DISTINCT FROM' : '=', pair);
  });
  return distinct(join(operator === 'EXCEPT' ? 'anti' : 'semi', left, right, allOf(matches), range));
}
