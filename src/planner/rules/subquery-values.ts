// A subquery whose value an expression needs becomes a left join with at most one match for each row.
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import {
  allOf,
  call,
  columnRefs,
  constant,
  type Expr,
  FALSE,
  mapOperands,
  predicate,
  rewrite,
  type SubqueryRef,
  TRUE,
} from '../../sql/expression.js';
import { BIGINT, BOOLEAN, type ColumnIndex, nullable } from '../../sql/types.js';
import { aggregate, distinct, join } from '../bind/nodes.js';
import type { LogicalNode, Subquery } from '../logical.js';
import { project } from '../nodes.js';
import type { AggregateCall } from '../terms.js';
import { type Decorrelated, decorrelate, equatedColumns, groupedByTerms, joinTerms } from './decorrelate.js';

/** Joins `right` to the rows so far, and gives its columns there. */
type Attach = (right: Decorrelated, ref: SubqueryRef, matches?: (columns: readonly Expr[]) => Expr) => Expr[];

/** The expressions without their subqueries, over an input that has gained the subqueries' columns. */
export function joinValues(
  outer: LogicalNode,
  exprs: readonly Expr[],
  subqueries: readonly Subquery[],
): { input: LogicalNode; exprs: Expr[] } {
  let input = outer;
  const attach: Attach = (right, ref, matches) => {
    const width = input.columns.length;
    const own = columnRefs(right.plan.columns).map((column) => ({ ...column, index: width + column.index }));
    input = join('left', input, right.plan, allOf([matches?.(own) ?? TRUE, ...joinTerms(right, width)]), ref.range);
    return columnRefs(input.columns).slice(width);
  };
  const values = new Map<number, Expr>();
  const replace = (expr: Expr): Expr => {
    const inner = mapOperands(expr, replace);
    if (inner.kind !== 'subquery') return inner;
    const compute = { SCALAR: scalarValue, EXISTS: existsValue, IN: memberValue }[inner.test];
    const value = values.get(inner.index) ?? compute(inner, subqueries[inner.index], attach);
    values.set(inner.index, value);
    return value;
  };
  const replaced = exprs.map(replace);
  return { input, exprs: replaced };
}

function aggregateCall(name: string, args: readonly ColumnIndex[], type: AggregateCall['type']): AggregateCall {
  return { name, args, type, distinct: false };
}

/** One row with one column: whether the plan has any row. */
export function anyRow(plan: LogicalNode): LogicalNode {
  const least = aggregate(project(plan, [TRUE], ['i']), [], [aggregateCall('MIN', [0], nullable(BOOLEAN))], ['m']);
  return project(least, [predicate('IS NOT NULL', columnRefs(least.columns))]);
}

function hasAtMostOneRow(plan: LogicalNode): boolean {
  if (plan.kind === 'project' || plan.kind === 'filter') return hasAtMostOneRow(plan.input);
  if (plan.kind === 'values') return plan.rows.length <= 1;
  return plan.kind === 'aggregate' ? plan.groupBy.length === 0 : plan.kind === 'sort' && plan.fetch === 1;
}

function scalarValue(ref: SubqueryRef, { plan, correlation }: Subquery, attach: Attach): Expr {
  const below = plan.kind === 'project' ? plan.input : plan;
  if (below.kind === 'aggregate' && below.groupBy.length === 0 && below.calls.length > 0) {
    const rows = decorrelate({ plan: below.input, correlation }, ref, Infinity);
    if (rows.terms.length > 0) {
      // A row with no group gets what the aggregates give for no rows.
      const results = attach(groupedByTerms(below, rows, ref), ref)
        .slice(-below.calls.length)
        .map((result, at) =>
          below.calls[at].name === 'COUNT'
            ? call('CASE', [predicate('IS NULL', [result]), constant(0, BIGINT), result], result.type)
            : result,
        );
      const [value] = plan.kind === 'project' ? plan.exprs : columnRefs(plan.columns);
      const overResults = rewrite(value, (part) => (part.kind === 'column' ? results[part.index] : undefined));
      return joinTerms({ plan, terms: [overResults], correlation }, 0)[0];
    }
  }
  const rows = decorrelate({ plan, correlation }, ref, 1);
  if (rows.terms.length === 0 && hasAtMostOneRow(plan)) return attach(rows, ref)[0];
  const single = aggregate(rows.plan, [], [{ ...aggregateCall('SINGLE_VALUE', [0], ref.type), range: ref.range }]);
  return attach(groupedByTerms(single, rows, ref), ref).slice(-1)[0];
}

/** The distinct rows, then a column of TRUE that shows a match. */
function marked(plan: LogicalNode): LogicalNode {
  const rows = distinct(plan);
  return project(rows, [...columnRefs(rows.columns), TRUE], [...rows.columns.map(() => undefined), 'i']);
}

function existsValue(ref: SubqueryRef, subquery: Subquery, attach: Attach): Expr {
  const rows = decorrelate(subquery, ref, 0);
  if (equatedColumns(rows.terms, ref).length === 0) {
    return predicate('IS TRUE', attach({ ...rows, plan: anyRow(rows.plan) }, ref));
  }
  return predicate('IS NOT NULL', attach({ ...rows, plan: marked(rows.plan) }, ref).slice(-1));
}

function memberValue(ref: SubqueryRef, subquery: Subquery, attach: Attach): Expr {
  const rows = decorrelate(subquery, ref, ref.args.length);
  if (rows.terms.length > 0 || ref.args.length > 1) {
    const construct =
      'A correlated or several-column IN subquery that is not one of the AND-ed conditions of WHERE or HAVING';
    fail(general.notSupported(ref.range, construct, 'Use EXISTS.'));
  }
  const [value] = ref.args;
  const counts = [aggregateCall('COUNT', [], BIGINT), aggregateCall('COUNT', [0], BIGINT)];
  const [all, known] = ref.type.nullable
    ? attach({ plan: aggregate(rows.plan, [], counts, ['c', 'ck']), terms: [] }, ref)
    : [];
  const [, mark] = attach({ plan: marked(rows.plan), terms: [] }, ref, ([key]) => predicate('=', [value, key]));
  const found = predicate('IS NOT NULL', [mark]);
  if (!ref.type.nullable) return found;
  const valueIsUnknown = allOf([predicate('IS NULL', [value]), predicate('>', [all, constant(0, BIGINT)])]);
  const unknown = predicate('OR', [valueIsUnknown, predicate('<', [known, all])]);
  return call('CASE', [found, TRUE, unknown, constant(null, BOOLEAN), FALSE], ref.type);
}
