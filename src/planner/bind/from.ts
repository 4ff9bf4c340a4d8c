import type { Alias, TableExpression } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { names } from '../../diagnostics/names.js';
import { columnRefs } from '../../sql/expression.js';
import type { LogicalNode } from '../logical.js';
import { project } from '../nodes.js';
import type { Environment, Relation } from './environment.js';
import { bindJoin } from './joins.js';
import { renamed } from './nodes.js';
import { firstRepeated } from './paths.js';
import { bindRelation } from './queries.js';
import { type Namespace, namespaceOf } from './scope.js';
import { bindTableReference } from './tables.js';
import { bindWindowFunction } from './window-functions.js';

export interface From {
  readonly node: LogicalNode;
  readonly namespace: Namespace;
}

export function bindFrom(syntax: TableExpression, env: Environment): From {
  switch (syntax.kind) {
    case 'join':
      return bindJoin(syntax, env);
    case 'table': {
      if (syntax.asOf)
        fail(general.notSupported(syntax.asOf.range, 'FOR SYSTEM_TIME AS OF outside the right side of a join'));
      const { parts } = syntax.path;
      return aliased(bindTableReference(syntax, env), syntax.alias ?? { name: parts[parts.length - 1] });
    }
    case 'tableFunction':
      return aliased(bindWindowFunction(syntax, env), syntax.alias);
    case 'derived': {
      const from = aliased(bindRelation(syntax.query, env), syntax.alias);
      const columns = syntax.query.kind === 'values' && syntax.alias?.columns?.map((column) => column.text);
      if (!columns) return from;
      const { node } = from;
      // Only VALUES takes its column aliases into the plan.
      return {
        ...from,
        node: node.kind === 'values' ? renamed(node, columns) : project(node, columnRefs(node.columns), columns),
      };
    }
  }
}

function aliased({ node, names: ownNames }: Relation, alias: Alias | undefined): From {
  const listed = alias?.columns;
  if (listed) {
    if (listed.length !== ownNames.length) fail(names.wrongAliasCount(listed[0].range, ownNames, listed.length));
    const repeated = firstRepeated(listed);
    if (repeated) fail(names.repeatedColumnAlias(repeated.range, repeated.text));
  }
  return { node, namespace: namespaceOf(node.columns, listed?.map((name) => name.text) ?? ownNames, alias?.name.text) };
}
