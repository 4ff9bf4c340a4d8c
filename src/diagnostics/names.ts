// Names in a query that lead to no table or column, or to several.
import type { SourceRange } from '../../grammar/source.js';
import { catalogue, type DiagnosticText } from './diagnostic.js';
import { validatorException } from './flink-errors.js';
import { nearest } from './nearest.js';

const MOST_LISTED = 12;

/** Rejected by Flink's validator, whose message is `flink`. */
export function invalid(flink: string, message: string, fix?: string): DiagnosticText {
  return { kind: 'rejected', flink: validatorException(flink), message, fix };
}

export function inOtherCase(name: string, known: readonly string[]): string | undefined {
  return known.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
}

/** Flink suggests a name only where the letter case differs. */
function caseSuffix(name: string, known: readonly string[]): string {
  const meant = inOtherCase(name, known);
  return meant === undefined ? '' : `; did you mean '${meant}'?`;
}

export function suggestion(name: string, known: readonly string[], things: string): string | undefined {
  const sameLetters = inOtherCase(name, known);
  if (sameLetters !== undefined) return `Names are case-sensitive: write \`${sameLetters}\`.`;
  const meant = nearest(name, known);
  if (meant !== undefined) return `Did you mean \`${meant}\`?`;
  if (known.length === 0) return undefined;
  const distinct = [...new Set(known)];
  const listed = distinct.slice(0, MOST_LISTED).map((each) => `\`${each}\``);
  return `The ${things} are ${listed.join(', ')}${distinct.length > MOST_LISTED ? ' and more' : ''}.`;
}

function notInAnyTable(name: string): string {
  return `Column '${name}' not found in any table`;
}

function aliasDefinedAt(at: SourceRange, name: string): DiagnosticText['related'] {
  return [{ at, message: `\`${name}\` is defined here.` }];
}

export const names = catalogue({
  unknownTable: (name: string, within: string | undefined, known: readonly string[], withNames: readonly string[]) =>
    invalid(
      `Object '${name}' not found${within ? ` within '${within}'${caseSuffix(name, known)}` : ''}`,
      `There is no table or view named \`${name}\`.`,
      suggestion(name, [...withNames, ...known], 'tables and views') ??
        'Create it first, or load the script that does with `-i ddl.sql`.',
    ),
  unknownQualifier: (name: string, catalog: string | undefined) =>
    invalid(
      `Object '${name}' not found${catalog ? ` within '${catalog}'` : ''}`,
      `There is no catalog or database named \`${name}\`.`,
      'Every table is in `default_catalog.default_database`, so its name alone is enough.',
    ),
  unknownTableAlias: (name: string, known: readonly string[]) =>
    invalid(
      `Table '${name}' not found${caseSuffix(name, known)}`,
      `Nothing in FROM is called \`${name}\`. A table that has an alias goes by that alias alone.`,
      suggestion(name, known, 'names in FROM'),
    ),
  unknownColumn: (name: string, known: readonly string[], mayBeText: boolean = false) =>
    invalid(
      `${notInAnyTable(name)}${caseSuffix(name, known)}`,
      `No table in FROM has a column named \`${name}\`.`,
      mayBeText
        ? `If it is a text, put it in single quotes: '${name}'. ${suggestion(name, known, 'columns') ?? ''}`.trim()
        : suggestion(name, known, 'columns'),
    ),
  unknownColumnOfTable: (name: string, table: string, known: readonly string[]) =>
    invalid(
      `Column '${name}' not found in table '${table}'${caseSuffix(name, known)}`,
      `\`${table}\` has no column named \`${name}\`.`,
      suggestion(name, known, 'columns'),
    ),
  unknownIdentifier: (name: string, what: string, known: readonly string[]) =>
    invalid(`Unknown identifier '${name}'`, `\`${name}\` is not ${what}.`, suggestion(name, known, 'choices')),
  rankFilteredInSameSelect: (name: string, definition: SourceRange) => ({
    ...invalid(
      notInAnyTable(name),
      `WHERE runs before the select list, so \`${name}\` does not exist yet.`,
      `Filter in an outer query, \`SELECT ... FROM (SELECT ...) WHERE ${name} ...\`, or write QUALIFY in place of WHERE.`,
    ),
    related: aliasDefinedAt(definition, name),
  }),
  aliasNotVisible: (name: string, clause: string, definition: SourceRange, expression: string) => ({
    ...invalid(
      notInAnyTable(name),
      `\`${name}\` is an alias in this query's select list, which ${clause} cannot see.`,
      `Repeat the expression, \`${expression}\`, or define \`${name}\` in a subquery.`,
    ),
    related: aliasDefinedAt(definition, name),
  }),
  ambiguousColumn: (name: string, tables: readonly string[]) =>
    invalid(
      `Column '${name}' is ambiguous`,
      `More than one column is named \`${name}\`.`,
      tables.length > 1
        ? `Say which: ${tables.map((table) => `\`${table}.${name}\``).join(' or ')}.`
        : 'Give them different names with AS.',
    ),
  repeatedTableAlias: (name: string) =>
    invalid(
      `Duplicate relation name '${name}' in FROM clause`,
      `Two tables in FROM are called \`${name}\`.`,
      'Give each its own alias with AS.',
    ),
  repeatedColumnAlias: (name: string) =>
    invalid(`Duplicate name '${name}' in column alias list`, `\`${name}\` is in this list twice.`, 'Rename one.'),
  wrongAliasCount: (columns: readonly string[], aliases: number) =>
    invalid(
      `List of column aliases must have same degree as table; table has ${columns.length} columns (${columns.map((name) => `'${name}'`).join(', ')}), whereas alias list has ${aliases} columns`,
      `This list has ${aliases} names for ${columns.length} columns.`,
      'Name every column, or none.',
    ),
  wrongColumnListLength: (listed: number, columns: number) =>
    invalid(
      'Number of columns must match number of query columns',
      `This list has ${listed} names, but its query gives ${columns} columns.`,
      'List one name for each column of the query.',
    ),
  unknownWindow: (name: string, known: readonly string[]) =>
    invalid(
      `Window '${name}' not found`,
      `This SELECT defines no window named \`${name}\`.`,
      suggestion(name, known, 'windows') ?? `Add \`WINDOW ${name} AS (PARTITION BY ... ORDER BY ...)\`.`,
    ),
  unknownTargetColumn: (name: string, known: readonly string[]) =>
    invalid(
      `Unknown target column '${name}'`,
      `The table has no column named \`${name}\` that can be written.`,
      suggestion(name, known, 'columns'),
    ),
  repeatedTargetColumn: (name: string) =>
    invalid(`Target column '${name}' is assigned more than once`, `\`${name}\` is in this list twice.`, 'Remove one.'),
});
