import type { Alias, DerivedTable, TableExpression, TableFunction } from '../../../grammar/syntax/index.js';
import { backticked } from '../../catalog/table.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { names } from '../../diagnostics/names.js';
import { columnRefs } from '../../sql/expression.js';
import type { LogicalNode } from '../logical.js';
import { project } from '../nodes.js';
import type { Environment, Relation } from './environment.js';
import { bindJoin } from './joins.js';
import { renamed } from './nodes.js';
import { firstRepeated, lastPart } from './paths.js';
import { bindRelation } from './queries.js';
import { type Namespace, namespaceOf } from './scope.js';
import { unnamed } from './select-list.js';
import { bindTableReference } from './tables.js';
import { bindWindowFunction } from './window-functions.js';

export interface From {
  readonly node: LogicalNode;
  readonly namespace: Namespace;
}

export function bindFrom(syntax: TableExpression, env: Environment): From {
  if (syntax.kind === 'join') return bindJoin(syntax, env);
  if (syntax.kind === 'table') {
    const { asOf, alias, path } = syntax;
    if (asOf) fail(general.notSupported(asOf.range, 'FOR SYSTEM_TIME AS OF outside the right side of a join'));
    return aliased(bindTableReference(syntax, env), alias ?? { name: lastPart(path) });
  }
  const alias = syntax.alias ?? generatedAlias(syntax, env);
  if (syntax.kind === 'tableFunction') return aliased(bindWindowFunction(syntax, env), alias);
  const from = aliased(bindRelation(syntax.query, env), alias);
  // Only VALUES takes its column aliases into the plan.
  const columns = syntax.query.kind === 'values' && alias.columns?.map((column) => column.text);
  if (!columns) return from;
  const { node } = from;
  return {
    ...from,
    node: node.kind === 'values' ? renamed(node, columns) : project(node, columnRefs(node.columns), columns),
  };
}

function generatedAlias({ range }: DerivedTable | TableFunction, { tally }: Environment): Alias {
  const text = unnamed(tally.unnamedTables++);
  tally.spellings.set(range, backticked(text));
  return { name: { text, range } };
}

function aliased({ node, names: ownNames }: Relation, alias: Alias): From {
  const listed = alias.columns;
  if (listed) {
    if (listed.length !== ownNames.length) fail(names.wrongAliasCount(listed[0].range, ownNames, listed.length));
    const repeated = firstRepeated(listed);
    if (repeated) fail(names.repeatedColumnAlias(repeated.range, repeated.text));
  }
  return { node, namespace: namespaceOf(node.columns, listed?.map((name) => name.text) ?? ownNames, alias.name.text) };
}
