import type { Name, Path } from '../../../grammar/syntax/index.js';
import type { Catalog, CatalogEntry } from '../../catalog/catalog.js';
import { CATALOG, DATABASE } from '../../catalog/table.js';
import { definitions } from '../../diagnostics/catalog.js';
import { fail } from '../../diagnostics/diagnostic.js';

export function lastPart({ parts }: Path): Name {
  return parts[parts.length - 1];
}

/** The catalog or database in a table's path that does not exist, if any. */
export function unknownQualifier({ parts }: Path): Name | undefined {
  const expected = parts.length === 2 ? [DATABASE] : [CATALOG, DATABASE];
  return parts.slice(0, -1).find((part, position) => part.text !== expected[position]);
}

/** The name of the table or view that a statement creates, drops, describes or writes. */
export function entryName(path: Path): string {
  const unknown = unknownQualifier(path);
  if (!unknown) return lastPart(path).text;
  const isCatalog = path.parts.length > 2 && unknown === path.parts[0];
  return fail(
    isCatalog
      ? definitions.unknownCatalog(unknown.range, unknown.text, false)
      : definitions.unknownDatabase(unknown.range, unknown.text, 'other'),
  );
}

export function entryNames(catalog: Catalog, kind?: CatalogEntry['kind']): string[] {
  return catalog.all().flatMap((entry) => (kind && entry.kind !== kind ? [] : entry.name));
}

/** The first name that repeats an earlier one. */
export function firstRepeated(names: readonly Name[]): Name | undefined {
  const seen = new Set<string>();
  return names.find(({ text }) => seen.size === seen.add(text).size);
}

/** Checks `database` or `catalog.database`. */
export function checkDatabase(path: Path, statement: 'use' | 'show'): void {
  const [catalog] = path.parts;
  if (path.parts.length > 1 && catalog.text !== CATALOG) {
    fail(definitions.unknownCatalog(catalog.range, catalog.text, statement === 'use'));
  }
  const { text, range } = lastPart(path);
  if (text !== DATABASE) fail(definitions.unknownDatabase(range, text, statement));
}
