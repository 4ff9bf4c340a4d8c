// SHOW and DESCRIBE.
import type { Path, Show, ShowCreate } from '../../../grammar/syntax/index.js';
import type { Catalog } from '../../catalog/catalog.js';
import { CATALOG, DATABASE, type TableColumn } from '../../catalog/table.js';
import { definitions } from '../../diagnostics/catalog.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { compileExpression } from '../../sql/compile.js';
import { columnRef, constant, predicate } from '../../sql/expression.js';
import { typeName } from '../../sql/type-names.js';
import { BOOLEAN, type Column, materialized, STRING, timeAttributeOf } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { checkDatabase, entryName, entryNames } from './paths.js';
import { createStatementOf } from './show-create.js';

export interface Listing {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

function list(name: string, values: readonly string[]): Listing {
  return { columns: [{ name, type: STRING }], rows: values.map((value) => [value]) };
}

export function show(statement: Show, catalog: Catalog): Listing {
  const listing = listingOf(statement, catalog);
  const { like } = statement;
  if (!like) return listing;
  const test = predicate('LIKE', [columnRef(listing.columns, 0), constant(like.pattern, STRING)]);
  const matches = compileExpression(test, { timeZone: 'UTC', now: () => 0, watermark: () => null });
  return { ...listing, rows: listing.rows.filter((row) => matches(row) !== like.negated) };
}

function listingOf({ what, from }: Show, catalog: Catalog): Listing {
  if (from && what === 'columns') return describe(from, catalog);
  if (from && what !== 'databases') checkDatabase(from, 'show');
  switch (what) {
    case 'columns':
    case 'tables':
      return list('table name', entryNames(catalog));
    case 'views':
      return list('view name', entryNames(catalog, 'view'));
    case 'catalogs':
      return list('catalog name', [CATALOG]);
    case 'databases':
      return list('database name', [DATABASE]);
    case 'currentCatalog':
      return list('current catalog name', [CATALOG]);
    case 'currentDatabase':
      return list('current database name', [DATABASE]);
  }
}

export function showCreate({ object, path }: ShowCreate, catalog: Catalog): Listing {
  const name = entryName(path);
  const entry =
    catalog.find(name) ?? fail(definitions.nothingToShow(path.range, name, object, entryNames(catalog, object)));
  if (entry.kind !== object) fail(definitions.showCreateOfOtherKind(path.range, name, object, entry.kind));
  return list('result', [createStatementOf(entry)]);
}

export function describe(path: Path, catalog: Catalog): Listing {
  const name = entryName(path);
  const entry = catalog.find(name) ?? fail(definitions.nothingToDescribe(path.range, name, entryNames(catalog)));
  const columns: readonly Omit<TableColumn, 'range'>[] = entry.columns;
  const { watermark, primaryKey } = entry.kind === 'table' ? entry : { watermark: undefined, primaryKey: undefined };
  const key = `PRI(${primaryKey?.columns.map((index) => columns[index].name).join(', ')})`;
  const hasComments = columns.some((column) => column.comment !== undefined);
  const rows = columns.map(({ name: column, type, computed, comment }, index): Row => {
    const isRowtime = index === watermark?.column;
    const attribute = isRowtime && entry.kind === 'table' && !entry.createdInBatch ? 'rowtime' : timeAttributeOf(type);
    return [
      column,
      `${typeName(materialized(type))}${attribute ? ` *${attribute.toUpperCase()}*` : ''}`,
      type.nullable,
      primaryKey?.columns.includes(index) ? key : '',
      computed ? `AS ${computed.text}` : '',
      isRowtime ? watermark.text : '',
      ...(hasComments ? [comment ?? ''] : []),
    ];
  });
  const headers = ['name', 'type', 'null', 'key', 'extras', 'watermark', ...(hasComments ? ['comment'] : [])];
  return { columns: headers.map((header) => ({ name: header, type: header === 'null' ? BOOLEAN : STRING })), rows };
}
