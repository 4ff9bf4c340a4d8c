import type { Subquery as SubquerySyntax } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { queries } from '../../diagnostics/queries.js';
import { contains, type Expr } from '../../sql/expression.js';
import { planTypeName, typeName } from '../../sql/type-names.js';
import { BOOLEAN, type Column, materialized, nullable, type SqlType } from '../../sql/types.js';
import type { Filter, LogicalNode, Project } from '../logical.js';
import { checkKeyTypes, comparable, negatedIf } from './comparisons.js';
import { bindAll } from './expressions.js';
import { bindRelation } from './queries.js';
import type { Scope, SubqueryList } from './scope.js';

export function bindSubquery(syntax: SubquerySyntax, scope: Scope): Expr {
  const { range, test } = syntax;
  const list =
    scope.subqueries ?? fail(general.notSupported(range, `A subquery in ${scope.clause}`, 'Move it to WHERE.'));
  const args = bindAll(syntax.operands, scope);
  const { node } = bindRelation(syntax.query, { ...scope.env, outer: scope });
  const index = list.entries.push({ plan: test === 'EXISTS' ? rowsOf(node) : node }) - 1;
  if (test === 'EXISTS') return { kind: 'subquery', test, args, index, type: BOOLEAN };
  const types = node.columns.map((column) => column.type);
  if (test === 'SCALAR') {
    if (types.length > 1) fail(queries.wideScalarSubquery(range, recordTypeName(node.columns), types.length));
    return { kind: 'subquery', test, args, index, type: nullable(materialized(types[0])) };
  }
  const argTypes = args.map((arg) => arg.type);
  if (args.length === 1 && types.length === 1) checkKeyTypes(argTypes[0], types[0], range);
  if (args.length !== types.length || argTypes.some((type, position) => !comparable(type, types[position]))) {
    const listed = (all: readonly SqlType[]): string => all.map((type) => typeName(type)).join(', ');
    fail(queries.incomparableIn(range, listed(argTypes), listed(types)));
  }
  const mayBeUnknown = [...argTypes, ...types].some((type) => type.nullable);
  const member: Expr = { kind: 'subquery', test: 'IN', args, index, type: nullable(BOOLEAN, mayBeUnknown), range };
  return negatedIf(test === 'NOT IN', member, range);
}

/** EXISTS reads no column. */
function rowsOf(node: LogicalNode): LogicalNode {
  return node.kind === 'project' ? rowsOf(node.input) : node;
}

/** A row type as Flink's validator prints it among the arguments of a call. */
export function recordTypeName(columns: readonly Column[]): string {
  return `RECORDTYPE(${columns.map(({ name, type }) => `${planTypeName(type)} ${name}`).join(', ')})`.toUpperCase();
}

export function hasSubquery(expr: Expr): boolean {
  return contains(expr, (part) => part.kind === 'subquery');
}

/** Hands the subqueries to the node whose expressions refer to them. */
export function holding<Node extends Project | Filter>(node: Node, { entries, correlation }: SubqueryList): Node {
  if (entries.length === 0 || !(node.kind === 'filter' ? [node.condition] : node.exprs).some(hasSubquery)) return node;
  return { ...node, subqueries: entries.map(({ plan }) => ({ plan, correlation })) };
}
