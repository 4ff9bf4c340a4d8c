import type { Query } from '../../../grammar/syntax/index.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { PlanningContext } from '../context.js';
import type { LogicalNode } from '../logical.js';
import { newEnvironment } from './environment.js';
import { bindRelation } from './queries.js';
import { reportTimeColumnInBatch } from './time-columns.js';

export { bindCreateTableAs, bindInsert, prepareInsert } from './insert.js';

/** Checks a query's names and types, and builds its plan as written. */
export function bindQuery(query: Query, catalog: Catalog, context: PlanningContext): LogicalNode {
  const env = newEnvironment(catalog, context);
  const { node } = bindRelation(query, env, true);
  reportTimeColumnInBatch(node, env, node.range ?? query.range);
  return node;
}
