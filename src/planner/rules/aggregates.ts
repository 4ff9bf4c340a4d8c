import { coerce } from '../../sql/casts/index.js';
import { columnRef, columnRefs, columnsRead, type Expr, identityOf } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Aggregate, LogicalNode } from '../logical.js';
import { uniqueKeysOf } from '../metadata/keys.js';
import { constantsOf, predicatesOf } from '../metadata/predicates.js';
import { ascending, indexesOf, namesOf, positionsIn, project, projectIfNeeded, withDerivedColumns } from '../nodes.js';
import { columnsOfCalls, moveCalls } from '../terms.js';
import type { Rule } from './engine.js';
import { overNarrowed } from './projects.js';

/** The syntax tree calls an unnamed result `agg#n`; the optimized plans name it by its position. */
export const nameResults: Rule = (node) => {
  if (node.kind !== 'aggregate' || !node.columns.some(({ name }) => name.startsWith('agg#'))) return undefined;
  const columns = node.columns.map((column, at) =>
    column.name.startsWith('agg#') ? { ...column, name: `$f${at}` } : column,
  );
  return { ...node, columns };
};

/** A key that is the same in every row groups nothing. One key stays, so that no rows still give no group. */
export const removeConstantKeys: Rule = (node) => {
  if (node.kind !== 'aggregate' || node.groupBy.length < 2) return undefined;
  const known = constantsOf(predicatesOf(node.input));
  const values = node.groupBy.map((index) => known.get(identityOf(columnRef(node.input.columns, index))));
  if (values.every((value) => value)) values[0] = undefined;
  if (!values.some((value) => value)) return undefined;
  const narrowed = withDerivedColumns({ ...node, groupBy: node.groupBy.filter((_, at) => !values[at]) });
  let next = 0;
  const exprs = node.columns.map((_, at) => values[at] ?? columnRef(narrowed.columns, next++));
  return projectIfNeeded(narrowed, exprs, namesOf(node));
};

/** Groups of one row each need no aggregate. */
export const removeAggregateOverUniqueKeys: Rule = (node) => {
  if (node.kind !== 'aggregate' || node.groupBy.length === 0) return undefined;
  const givesItsArgument = node.calls.every(
    (call) => ['SUM', 'MIN', 'MAX'].includes(call.name) && call.filter === undefined,
  );
  const isUnique = uniqueKeysOf(node.input).some((key) => key.every((index) => node.groupBy.includes(index)));
  if (!givesItsArgument || !isUnique) return undefined;
  const inputs = columnRefs(node.input.columns);
  const results = node.calls.map((call) => coerce(inputs[call.args[0]], call.type));
  return projectIfNeeded(node.input, [...node.groupBy.map((index) => inputs[index]), ...results], namesOf(node));
};

export const pruneUnusedCalls: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'aggregate') return undefined;
  const aggregate = node.input;
  const keys = indexesOf(aggregate.groupBy);
  const kept = ascending([...keys, ...columnsRead(node.exprs)]);
  if (kept.length === aggregate.columns.length || kept.length === 0) return undefined;
  const calls = kept.slice(keys.length).map((index) => aggregate.calls[index - keys.length]);
  const columns = kept.map((index) => aggregate.columns[index]);
  return overNarrowed(node, withoutUnusedInputs({ ...aggregate, calls, columns }), kept);
};

function withoutUnusedInputs(node: Aggregate): Aggregate {
  const read = ascending([...node.groupBy, ...columnsOfCalls(node.calls)]);
  if (node.input.kind !== 'project') return node;
  const { exprs, input, columns } = node.input;
  if (read.length === 0) return { ...node, input };
  const position = positionsIn(read);
  const narrowed = project(
    input,
    read.map((index) => exprs[index]),
    read.map((index) => columns[index].name),
  );
  return { ...node, input: narrowed, groupBy: node.groupBy.map(position), calls: moveCalls(node.calls, position) };
}

/** A projection that only reorders saves the aggregate nothing, so the reordering is done on its result. */
export const reorderAboveAggregate: Rule = (node) => {
  if (node.kind !== 'aggregate' || node.input.kind !== 'project' || node.input.input.kind === 'filter')
    return undefined;
  const { exprs, input } = node.input;
  const sources = exprs.flatMap((expr) => (expr.kind === 'column' ? [expr.index] : []));
  if (sources.length < exprs.length || sources.length < input.columns.length) return undefined;
  return regroup(node, input, (index) => sources[index]);
};

function regroup(node: Aggregate, input: LogicalNode, source: (index: ColumnIndex) => ColumnIndex): LogicalNode {
  const groupBy = ascending(node.groupBy.map(source));
  const moved = withDerivedColumns({ ...node, input, groupBy, calls: moveCalls(node.calls, source) });
  const results = columnRefs(moved.columns);
  const keys: Expr[] = node.groupBy.map((index) => results[groupBy.indexOf(source(index))]);
  return projectIfNeeded(moved, [...keys, ...results.slice(groupBy.length)]);
}
