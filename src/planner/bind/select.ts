import type { OrderedQuery, Select } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { columnRef, identityOf, TRUE } from '../../sql/expression.js';
import type { LogicalNode } from '../logical.js';
import { isUniqueOn } from '../metadata/keys.js';
import { emptyLike, indexesOf, isIdentity, namesOf, project } from '../nodes.js';
import { simplifyCondition } from '../simplify/index.js';
import { isConstant } from '../simplify/traits.js';
import { countBlocks, type Environment, type Relation } from './environment.js';
import { bindCondition, bindValue } from './expressions.js';
import { bindFrom } from './from.js';
import { bindGroupWindow } from './group-windows.js';
import { Grouping } from './grouping.js';
import { distinct } from './nodes.js';
import { bindOrderBy, sorted } from './order-by.js';
import { checkNamedWindows } from './over.js';
import { bindQualify, qualified } from './qualify.js';
import { type Clause, NO_COLUMNS, type Scope, type SubqueryList } from './scope.js';
import { aliasLookup, bindSelectList } from './select-list.js';
import { restriction, selection } from './selection.js';
import { reportQuotedKeys } from './slips.js';
import { reportTextAsTime } from './time-texts.js';
import { oneRow } from './values.js';

export interface SelectOptions {
  readonly order?: OrderedQuery;
  /** Whether the order of its rows can be seen. Elsewhere an ORDER BY without a limit is checked and dropped. */
  readonly isOutermost?: boolean;
}

/** Builds the clauses in the order in which they run: FROM, WHERE, GROUP BY, HAVING, SELECT, QUALIFY, DISTINCT, ORDER BY. */
export function bindSelect(select: Select, env: Environment, { order, isOutermost }: SelectOptions = {}): Relation {
  countBlocks(env, 1, select.range);
  const from = select.from ? bindFrom(select.from, env) : { node: oneRow(select.range), namespace: NO_COLUMNS };
  const scopeOf = (clause: Clause): Scope & { subqueries: SubqueryList } => ({
    env,
    select,
    clause,
    input: from.namespace,
    subqueries: { entries: [] },
  });

  const whereScope = scopeOf('WHERE');
  const where = select.where ? bindCondition(select.where, whereScope) : TRUE;
  let node = restriction(from.node, where, whereScope.subqueries);

  const keyScope = scopeOf('GROUP BY');
  reportQuotedKeys([...(select.groupBy ?? []), ...(order?.orderBy ?? []).map((item) => item.expression)], keyScope);
  const keys = (select.groupBy ?? []).map((key) => bindGroupWindow(key, keyScope, node) ?? bindValue(key, keyScope));
  const grouping = new Grouping(from.namespace, keys, Boolean(select.groupBy ?? select.having), keyScope.subqueries);

  const listScope = { ...scopeOf('SELECT'), grouping };
  const outputs = bindSelectList(select.items, listScope);
  checkNamedWindows(select.windows, listScope);
  const laterScope = { ...listScope, grouping: grouping.isNeeded ? grouping : undefined, alias: aliasLookup(outputs) };
  const ordering = order && bindOrderBy(order, outputs, { ...laterScope, clause: 'ORDER BY' });
  const sorts = ordering && (isOutermost || order.fetch !== undefined || order.offset !== undefined);
  const havingScope = { ...scopeOf('HAVING'), grouping };
  const having = select.having && bindCondition(select.having, havingScope);
  let qualify = select.qualify && bindQualify(select.qualify, { ...laterScope, clause: 'QUALIFY' });

  const columns = sorts ? [...outputs, ...ordering.hidden] : outputs;
  let exprs = columns.map((column) => column.expr);
  reportTextAsTime(where, exprs, env.context.report);
  if (grouping.isNeeded) {
    if (!grouping.isExplicit && listScope.subqueries.correlation) {
      fail(general.notSupported(select.range, 'A correlated subquery beside an aggregate without GROUP BY'));
    }
    const selected = new Map(outputs.map(({ expr, name }) => [identityOf(expr), name]));
    node = grouping.build(node, selected, select.groupBy?.[0]?.range ?? select.range);
    const kept = having ? simplifyCondition(grouping.regroup(having)) : TRUE;
    node = isConstant(kept, false) ? emptyLike(node) : restriction(node, kept, havingScope.subqueries);
    exprs = exprs.map((expr) => grouping.regroup(expr));
    qualify &&= grouping.regroup(qualify);
  }

  const names = columns.map((column) => (grouping.isNeeded ? column.outerName : column.name));
  const projected = selection(node, exprs, names, listScope.subqueries, select.range);
  const changesNothing = isIdentity(projected.exprs, node) && namesOf(projected).join() === namesOf(node).join();
  if (qualify) node = qualified(projected, qualify, laterScope);
  else if (!grouping.isNeeded || !changesNothing) node = projected;

  // Each of these makes the plan as much deeper as another SELECT would.
  countBlocks(env, [grouping.isNeeded, qualify, select.distinct, sorts].filter(Boolean).length, select.range);
  if (select.distinct) node = withoutDuplicates(node);
  if (sorts) node = sorted(node, ordering.keys, order, outputs.length);
  return { node, names: outputs.map((output) => output.outerName) };
}

/** A column that is selected twice is grouped once. */
function withoutDuplicates(node: LogicalNode): LogicalNode {
  const positions = new Map<string, number>();
  const kept: number[] = [];
  const origins = node.columns.map((_, index) => {
    const expr = node.kind === 'project' ? node.exprs[index] : undefined;
    const identity = expr?.kind === 'column' ? identityOf(expr) : String(index);
    const position = positions.get(identity) ?? kept.push(index) - 1;
    positions.set(identity, position);
    return position;
  });
  const grouped = (rows: LogicalNode): LogicalNode =>
    isUniqueOn(rows, indexesOf(rows.columns)) ? rows : distinct(rows);
  if (kept.length === origins.length) return grouped(node);
  const pick = (input: LogicalNode, indexes: number[], names: string[]): LogicalNode =>
    project(
      input,
      indexes.map((index) => columnRef(input.columns, index)),
      names,
    );
  const keptNames = kept.map((index) => node.columns[index].name);
  return pick(grouped(pick(node, kept, keptNames)), origins, namesOf(node));
}
