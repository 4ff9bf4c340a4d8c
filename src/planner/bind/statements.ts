import type { CatalogStatement, CreateView, Drop, Name, Query, Use } from '../../../grammar/syntax/index.js';
import type { Catalog, View } from '../../catalog/catalog.js';
import { CATALOG } from '../../catalog/table.js';
import { definitions, placeInStatement } from '../../diagnostics/catalog.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { queries } from '../../diagnostics/queries.js';
import type { PlanningContext } from '../context.js';
import { defineTable, isNameFree } from './create-table.js';
import { type Environment, newEnvironment } from './environment.js';
import { describe, type Listing, show, showCreate } from './listings.js';
import { checkDatabase, entryName, entryNames, firstRepeated } from './paths.js';
import { bindRelation } from './queries.js';
import { QueryReprinter } from './reprint-query.js';
import { nameOf } from './select-list.js';
import { reportTimeColumnInBatch } from './time-columns.js';

/** Applies a statement to the catalog. SHOW and DESCRIBE give a listing. CREATE TABLE AS is `bindCreateTableAs`. */
export function runCatalogStatement(
  statement: CatalogStatement,
  catalog: Catalog,
  context: PlanningContext,
): Listing | undefined {
  switch (statement.kind) {
    case 'createTable':
    case 'createView': {
      const env = newEnvironment(catalog, context);
      const entry =
        statement.kind === 'createTable'
          ? defineTable(statement, env)
          : defineView(statement, { ...env, definesView: true });
      if (isNameFree(statement, catalog)) catalog.add(entry);
      return undefined;
    }
    case 'drop':
      drop(statement, catalog);
      return undefined;
    case 'use':
      checkUse(statement);
      return undefined;
    case 'describe':
      return describe(statement.path, catalog);
    case 'show':
      return show(statement, catalog);
    case 'showCreate':
      return showCreate(statement, catalog);
  }
}

function defineView(statement: CreateView, env: Environment): View {
  const { query, path, temporary, comment } = statement;
  const { node, names } = bindRelation(query, env);
  reportTimeColumnInBatch(node, env, path.range);
  reportBareFunctions(query, env);
  const selected = selectedNames(query, names);
  const listed = statement.columns ?? selected;
  if (listed.length !== names.length)
    fail(definitions.wrongViewColumnCount(listed[0].range, listed.length, names.length));
  const repeated = firstRepeated(listed);
  if (repeated) {
    const first = listed.find((name) => name.text === repeated.text) ?? repeated;
    const place = placeInStatement(statement.range, selected[listed.indexOf(first)].range);
    fail(definitions.repeatedViewColumn(repeated.range, repeated.text, place));
  }
  const columns = node.columns.map(({ type }, position) => ({ name: listed[position].text, type }));
  return {
    kind: 'view',
    name: entryName(path),
    temporary,
    columns,
    query,
    text: new QueryReprinter(env.tally.spellings).query(query),
    queryNames: names,
    comment,
    range: path.range,
  };
}

/** Flink stores a view as text, and cannot read a reserved word back as the name of a column. */
function reportBareFunctions(query: Query, env: Environment): void {
  for (const item of query.kind === 'select' ? query.items : []) {
    const isBare =
      item.kind === 'expression' && !item.alias && item.expression.kind === 'call' && nameOf(item.expression);
    if (isBare) env.context.report(queries.bareFunctionInView(item.range));
  }
}

function selectedNames(query: Query, names: readonly string[]): Name[] {
  const items = query.kind === 'select' && query.items.length === names.length ? query.items : [];
  return names.map((text, position) => ({ text, range: items[position]?.range ?? query.range }));
}

function drop({ object, path, temporary, ifExists }: Drop, catalog: Catalog): void {
  const name = entryName(path);
  if (!temporary && catalog.findAmong(true, name)?.kind === object) {
    fail(definitions.dropHiddenByTemporary(path.range, name, object));
  }
  const entry = catalog.findAmong(temporary, name);
  if (entry?.kind === object) catalog.remove(entry);
  else if (!ifExists) {
    const others = entryNames(catalog, object).filter((other) => other !== name);
    fail(definitions.nothingToDrop(path.range, name, object, temporary, others));
  }
}

function checkUse({ object, path }: Use): void {
  const [name] = path.parts;
  if (object === 'database') checkDatabase(path, 'use');
  else if (name.text !== CATALOG) fail(definitions.unknownCatalog(name.range, name.text, true));
}
