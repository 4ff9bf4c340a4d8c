import { coerce } from '../../sql/casts/index.js';
import { columnRef, columnRefs, columnsRead, type Expr, identityOf } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Aggregate, GroupWindowAggregate, LogicalNode, Project } from '../logical.js';
import { isUniqueOn } from '../metadata/keys.js';
import { constantsOf, predicatesOf } from '../metadata/predicates.js';
import {
  ascending,
  indexesOf,
  isAggregate,
  namesOf,
  positionsIn,
  projectIfNeeded,
  resultsAfter,
  withDerivedColumns,
} from '../nodes.js';
import { columnsOfCalls, moveCalls } from '../terms.js';
import { isWork } from './calcs.js';
import type { Rule } from './engine.js';
import { mergeProjects, overNarrowed } from './projects.js';

/** The syntax tree calls an unnamed result `agg#n`; the optimized plans name it by its position. */
export const nameResults: Rule = (node) => {
  if (node.kind !== 'aggregate' || !node.columns.some(({ name }) => name.startsWith('agg#'))) return undefined;
  const keyCount = node.groupBy.length;
  return { ...node, columns: [...node.columns.slice(0, keyCount), ...resultsAfter(node, keyCount)] };
};

/** A key that is the same in every row groups nothing. One key stays, so that no rows still give no group. */
export const removeConstantKeys: Rule = (node) => {
  if (node.kind !== 'aggregate' || node.groupBy.length < 2) return undefined;
  const known = constantsOf(predicatesOf(node.input));
  const values = node.groupBy.map((index) => known.get(identityOf(columnRef(node.input.columns, index))));
  if (values.every((value) => value)) values[0] = undefined;
  if (!values.some((value) => value)) return undefined;
  const narrowed = withoutUnreadInputs({ ...node, groupBy: node.groupBy.filter((_, at) => !values[at]) });
  let next = 0;
  const exprs = node.columns.map((_, at) => values[at] ?? columnRef(narrowed.columns, next++));
  return projectIfNeeded(narrowed, exprs, namesOf(node));
};

function withoutUnreadInputs(node: Aggregate): Aggregate {
  if (node.input.kind !== 'project') return withDerivedColumns(node);
  const { input, exprs, columns } = node.input;
  const kept = ascending([...node.groupBy, ...columnsOfCalls(node.calls)]);
  const position = positionsIn(kept);
  return withDerivedColumns({
    ...node,
    input: projectIfNeeded(
      input,
      kept.map((index) => exprs[index]),
      kept.map((index) => columns[index].name),
    ),
    groupBy: node.groupBy.map(position),
    calls: moveCalls(node.calls, position),
  });
}

/** Groups of one row each need no aggregate. */
export const removeAggregateOverUniqueKeys: Rule = (node) => {
  if (node.kind !== 'aggregate' || node.groupBy.length === 0) return undefined;
  const givesItsArgument = node.calls.every(
    (call) => ['SUM', 'MIN', 'MAX'].includes(call.name) && call.filter === undefined,
  );
  if (!givesItsArgument || !isUniqueOn(node.input, node.groupBy)) return undefined;
  const inputs = columnRefs(node.input.columns);
  const results = node.calls.map((call) => coerce(inputs[call.args[0]], call.type));
  return projectIfNeeded(node.input, [...node.groupBy.map((index) => inputs[index]), ...results], namesOf(node));
};

export const pruneUnusedCalls: Rule = (node) => {
  if (node.kind !== 'project' || !isAggregate(node.input)) return undefined;
  const aggregate = node.input;
  const first = aggregate.groupBy.length;
  const read = columnsRead(node.exprs);
  const kept = indexesOf(aggregate.columns).filter(
    (at) => at < first || at >= first + aggregate.calls.length || read.includes(at),
  );
  if (kept.length === aggregate.columns.length || kept.length === 0) return undefined;
  const calls = aggregate.calls.filter((_, at) => kept.includes(first + at));
  const pruned = { ...aggregate, calls, columns: kept.map((index) => aggregate.columns[index]) };
  const columns = [...pruned.columns.slice(0, first), ...resultsAfter(pruned, first)];
  return overNarrowed(node, { ...pruned, columns }, kept);
};

/** Reads the columns from below a projection that narrows nothing, or that computes only what is no longer used. */
export const aggregatePastProject: Rule = (node) => {
  if (!isAggregate(node) || node.input.kind !== 'project') return undefined;
  const { exprs, input } = node.input;
  const keys = node.groupBy.map((index) => sourceOf(exprs[index]));
  // Above a filter the projection costs no node of its own, whereas reordering the result would.
  const reorders = keys.join() !== ascending(keys).join();
  const savesNothing = exprs.length < input.columns.length || (reorders && input.kind === 'filter');
  return savesNothing && !exprs.some(isWork) ? undefined : withoutProject(node, node.input);
};

/** Grouping in the input's order saves a projection that only puts the keys back in that order. */
export const aggregateInSelectedOrder: Rule = (node, context) => {
  if (node.kind !== 'project' || node.input.kind !== 'aggregate' || node.input.input.kind !== 'project')
    return undefined;
  const below = node.input.input;
  const input = below.exprs.length < below.input.columns.length ? undefined : withoutProject(node.input, below);
  const merged = input && mergeProjects({ ...node, input }, context);
  return merged?.kind === 'aggregate' ? merged : undefined;
};

/** The aggregate over the projection's input, if all that it reads is there. */
export function withoutProject(
  node: Aggregate | GroupWindowAggregate,
  { exprs, input }: Project,
): LogicalNode | undefined {
  const source = (index: ColumnIndex): ColumnIndex => sourceOf(exprs[index]);
  const read = [...node.groupBy, ...columnsOfCalls(node.calls), ...(node.kind === 'aggregate' ? [] : [node.time])];
  if (read.some((index) => source(index) < 0)) return undefined;
  const groupBy = ascending(node.groupBy.map(source));
  const time = node.kind === 'aggregate' ? {} : { time: source(node.time) };
  const moved = withDerivedColumns({ ...node, ...time, input, groupBy, calls: moveCalls(node.calls, source) });
  const results = columnRefs(moved.columns);
  const keys = node.groupBy.map((index) => results[groupBy.indexOf(source(index))]);
  return projectIfNeeded(moved, [...keys, ...results.slice(groupBy.length)]);
}

function sourceOf(expr: Expr): ColumnIndex {
  return expr.kind === 'column' ? expr.index : -1;
}
