// Builders for the nodes that keep the place of the clause that they come from.
import type { SourceRange } from '../../../grammar/source.js';
import { columnRefs, type Expr } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Aggregate, Filter, Join, LogicalNode, Project } from '../logical.js';
import { indexesOf, joinColumns, namesOf, project, withUniqueNames } from '../nodes.js';
import type { AggregateCall, JoinType } from '../terms.js';

export function firstColumns(input: LogicalNode, count: number): Project {
  return { ...project(input, columnRefs(input.columns).slice(0, count)), range: input.range };
}

/** Renames in place where the node names its own columns, and adds a Project elsewhere. */
export function renamed(node: LogicalNode, names: readonly string[]): LogicalNode {
  if (namesOf(node).every((name, position) => name === names[position])) return node;
  const renaming = { ...project(node, columnRefs(node.columns), names), range: node.range };
  return node.kind === 'project' || node.kind === 'values' ? { ...node, columns: renaming.columns } : renaming;
}

export function filter(input: LogicalNode, condition: Expr, range = condition.range): Filter {
  return { kind: 'filter', input, condition, columns: input.columns, range };
}

export function aggregate(
  input: LogicalNode,
  groupBy: readonly ColumnIndex[],
  calls: readonly AggregateCall[] = [],
  names: readonly string[] = [],
  range = input.range,
): Aggregate {
  const results = calls.map(({ type }, position) => ({
    name: names[position] ?? `$f${groupBy.length + position}`,
    type,
  }));
  const columns = withUniqueNames([...groupBy.map((key) => input.columns[key]), ...results]);
  return { kind: 'aggregate', input, groupBy, calls, columns, range };
}

export function distinct(input: LogicalNode): Aggregate {
  return aggregate(input, indexesOf(input.columns));
}

export function join(
  type: JoinType,
  left: LogicalNode,
  right: LogicalNode,
  condition: Expr,
  range?: SourceRange,
): Join {
  return { kind: 'join', type, left, right, condition, columns: joinColumns(type, left, right), range };
}
