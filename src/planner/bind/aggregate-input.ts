import type { Expr } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { LogicalNode, Project } from '../logical.js';
import { isIdentity, namesOf } from '../nodes.js';
import { renamed } from './nodes.js';
import type { SubqueryList } from './scope.js';
import { selection } from './selection.js';

/** The Project of an aggregate's keys and arguments. `keyNames` are the keys' names in the select list. */
export function aggregateInput(
  input: LogicalNode,
  exprs: readonly Expr[],
  keyNames: readonly (string | undefined)[],
  subqueries: SubqueryList,
): LogicalNode {
  if (exprs.length === 0) return input;
  const taken = new Set<string>();
  const names = exprs.map((expr, position) => {
    const name = keyNames[position] ?? (expr.kind === 'column' ? input.columns[expr.index].name : undefined);
    if (name === undefined || taken.has(name)) return `$f${position}`;
    taken.add(name);
    return name;
  });
  const projected = selection(input, exprs, names, subqueries);
  if (!isIdentity(exprs, input)) return projected;
  return input.kind === 'project' || input.kind === 'values' ? renamed(input, namesOf(projected)) : input;
}

/** Drops what only a COUNT of a NOT NULL value would have read. The other columns keep their names. */
export function narrowed(node: Project, kept: readonly ColumnIndex[]): LogicalNode {
  if (kept.length === 0) return node.input;
  return { ...node, exprs: kept.map((index) => node.exprs[index]), columns: kept.map((index) => node.columns[index]) };
}
