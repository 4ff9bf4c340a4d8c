import type { SourceRange } from '../../../grammar/source.js';
import type { Option, Path, TableReference } from '../../../grammar/syntax/index.js';
import type { View } from '../../catalog/catalog.js';
import { CATALOG, DATABASE, physicalColumns, quotedName, type Table } from '../../catalog/table.js';
import { checkSource } from '../../connectors/index.js';
import { type Diagnostic, fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { inOtherCase, names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import { columnRef } from '../../sql/expression.js';
import type { LogicalNode } from '../logical.js';
import { namesOf, project, withDerivedColumns } from '../nodes.js';
import {
  countBlocks,
  type Environment,
  type Expansion,
  expansionOf,
  type Relation,
  type WithTable,
} from './environment.js';
import { renamed } from './nodes.js';
import { entryNames, lastPart, unknownQualifier } from './paths.js';
import { bindRelation } from './queries.js';
import { selection } from './selection.js';
import { reportTimeColumnInBatch } from './time-columns.js';

export function bindTableReference({ path, options, range }: TableReference, env: Environment): Relation {
  const name = lastPart(path).text;
  const used = (expansion: Expansion): Relation => {
    if (options) fail(general.notSupported(range, 'An OPTIONS hint on a view or a WITH table', 'Put it on the table.'));
    countBlocks(env, expansion.blocks, range);
    return expansion;
  };
  const withTable = path.parts.length === 1 && withTables(env).find((each) => each.name === name);
  if (withTable) return used(withTable);
  const entry = (!unknownQualifier(path) && env.catalog.find(name)) || fail(tableNotFound(path, env));
  env.tally.spellings.set(lastPart(path).range, quotedName(name));
  if (entry.kind === 'view') return used(expandView(entry, env, range));
  return { node: readTable(options ? hinted(entry, options) : entry, env, range), names: namesOf(entry) };
}

function withTables(env: Environment): WithTable[] {
  const tables: WithTable[] = [];
  for (let table = env.withTable; table; table = table.earlier) tables.push(table);
  return tables;
}

function tableNotFound(path: Path, env: Environment): Diagnostic {
  const qualifier = unknownQualifier(path);
  const catalog = qualifier === path.parts[1] ? CATALOG : undefined;
  if (qualifier) return names.unknownQualifier(qualifier.range, qualifier.text, catalog);
  const { text, range } = lastPart(path);
  const known = entryNames(env.catalog);
  const namesDatabase = path.parts.length > 1 || env.insideView || inOtherCase(text, known) !== undefined;
  const withNames = withTables(env).map((table) => table.name);
  return names.unknownTable(range, text, namesDatabase ? `${CATALOG}.${DATABASE}` : undefined, known, withNames);
}

function hinted(table: Table, options: readonly Option[]): Table {
  const added = options.map((option) => [option.key, option] as const);
  return { ...table, hinted: options, options: new Map([...table.options, ...added]) };
}

function readTable(table: Table, env: Environment, range: SourceRange): LogicalNode {
  checkSource(table);
  const stored = physicalColumns(table).map(({ name, type }) => ({ name, type }));
  let node: LogicalNode = { kind: 'scan', table, columns: stored, range };
  if (stored.length < table.columns.length) {
    let position = 0;
    const exprs = table.columns.map((column) => column.computed?.expression ?? columnRef(stored, position++));
    node = selection(node, exprs, namesOf(table));
  }
  const { watermark } = table;
  if (!watermark || env.context.mode === 'batch') return node;
  if (table.createdInBatch) env.context.report(queries.batchTableInStreaming(range, table.name));
  const { column: rowtime, expression } = watermark;
  return withDerivedColumns({
    kind: 'watermarkAssigner',
    input: node,
    rowtime,
    watermark: expression,
    columns: [],
    range: watermark.range,
  });
}

/** A view that reads itself, after a DROP and a CREATE, ends at the limit on blocks. */
function expandView(view: View, env: Environment, range: SourceRange): Expansion {
  const inner: Environment = { ...env, withTable: undefined, outer: undefined, insideView: true };
  const { unnamedTables } = env.tally;
  const expansion =
    env.tally.views.get(view) ?? expansionOf(env, () => asDefined(view, bindRelation(view.query, inner)));
  env.tally.views.set(view, expansion);
  env.tally.unnamedTables = unnamedTables;
  if (view.query.kind === 'ordered')
    env.context.report(queries.orderedViewFailsInFlink(range, view.name, view.query.range));
  reportTimeColumnInBatch(expansion.node, env, range);
  return expansion;
}

/** A view keeps the columns that it was created with, even if a `*` in it now lists others. */
function asDefined(view: View, { node, names: current }: Relation): Relation {
  const viewNames = namesOf(view);
  if (current.join() === view.queryNames.join()) return { node: renamed(node, viewNames), names: viewNames };
  const exprs = view.queryNames.map((name) =>
    current.includes(name)
      ? columnRef(node.columns, current.indexOf(name))
      : fail(names.unknownColumn(view.range, name, current)),
  );
  return { node: project(node, exprs, viewNames), names: viewNames };
}
