import { textOf } from '../../../grammar/source.js';
import type { Name, Reference, Select } from '../../../grammar/syntax/index.js';
import { backticked } from '../../catalog/table.js';
import { type Diagnostic, fail } from '../../diagnostics/diagnostic.js';
import { names } from '../../diagnostics/names.js';
import { columnRef, type Expr, rewrite } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import type { Column, ColumnIndex } from '../../sql/types.js';
import type { Subquery } from '../logical.js';
import { type Environment, newCorrelation } from './environment.js';
import type { Grouping } from './grouping.js';

/** A name in FROM. It stands for several columns where USING has merged them. */
export interface Field {
  readonly name: string;
  readonly columns: readonly ColumnIndex[];
}

/** One table, view or subquery in FROM. */
export interface Source {
  /** One that the query leaves unnamed is `EXPR$0`, `EXPR$1` and so on. */
  readonly alias: string;
  readonly fields: readonly Field[];
}

/** The names for the columns of one input row. */
export interface Namespace {
  readonly columns: readonly Column[];
  readonly sources: readonly Source[];
  /** What `*` lists. */
  readonly fields: readonly Field[];
}

/** The subqueries met in the expressions of one node. */
export interface SubqueryList {
  readonly entries: Subquery[];
  correlation?: string;
}

export type Clause =
  'SELECT' | 'WHERE' | 'GROUP BY' | 'HAVING' | 'QUALIFY' | 'ORDER BY' | 'ON' | 'VALUES' | 'FROM' | 'CREATE TABLE';

/** Where an expression stands, and so what it may name and hold. */
export interface Scope {
  readonly env: Environment;
  readonly input: Namespace;
  readonly clause: Clause;
  readonly select?: Select;
  /** Absent where subqueries are not supported. */
  readonly subqueries?: SubqueryList;
  /** Absent where aggregates are not allowed. */
  readonly grouping?: Grouping;
  /** The select item of a name, in the clauses that see aliases. */
  readonly alias?: (name: Name) => Expr | undefined;
  readonly within?: 'aggregate' | 'over';
}

export const NO_COLUMNS: Namespace = { columns: [], sources: [], fields: [] };

export function namespaceOf(columns: readonly Column[], fieldNames: readonly string[], alias: string): Namespace {
  const fields = fieldNames.map((name, index) => ({ name, columns: [index] }));
  return { columns, fields, sources: [{ alias, fields }] };
}

const fieldsByName = new WeakMap<readonly Field[], Map<string, Field[]>>();

export function fieldsNamed(fields: readonly Field[], name: string): readonly Field[] {
  let byName = fieldsByName.get(fields);
  if (!byName) {
    byName = new Map();
    for (const field of fields) {
      const namesakes = byName.get(field.name);
      if (namesakes) namesakes.push(field);
      else byName.set(field.name, [field]);
    }
    fieldsByName.set(fields, byName);
  }
  return byName.get(name) ?? [];
}

export function fieldNames(fields: readonly Field[]): string[] {
  return fields.map((field) => field.name);
}

export function aliasesOf(sources: readonly Source[]): string[] {
  return sources.map((source) => source.alias).filter((alias) => !alias.startsWith('EXPR$'));
}

export function valueOfField(field: Field, input: Namespace, range: Name['range']): Expr {
  const refs = field.columns.map((index) => ({ ...columnRef(input.columns, index), range }));
  return refs.length === 1 ? refs[0] : bindCall('COALESCE', refs, range);
}

/** The table and the name of the column at an index. */
export function qualify(index: ColumnIndex, { sources }: Namespace): [table: string, column: string] {
  const source = sources.findLast(({ fields }) => fields[0].columns[0] <= index) ?? sources[0];
  return [source.alias, source.fields[index - source.fields[0].columns[0]].name];
}

export function spellingOf(indexes: readonly ColumnIndex[], input: Namespace): string {
  const columns = indexes.map((index) => qualify(index, input).map(backticked).join('.'));
  return columns.length === 1 ? columns[0] : `COALESCE(${columns.join(', ')})`;
}

export function resolve(reference: Reference, scope: Scope): Expr {
  const { spellings } = scope.env.tally;
  const aliased = reference.parts.length === 1 ? scope.alias?.(reference.parts[0]) : undefined;
  if (aliased?.kind === 'column' && scope.clause === 'QUALIFY' && aliased.index < scope.input.columns.length) {
    spellings.set(reference.range, spellingOf([aliased.index], scope.input));
  }
  if (aliased) return aliased;
  for (let holder: Scope | undefined = scope; holder; holder = holder.env.outer) {
    const field = findField(reference, holder);
    if (!field) continue;
    if (holder.clause !== 'CREATE TABLE') spellings.set(reference.range, spellingOf(field.columns, holder.input));
    const value = valueOfField(field, holder.input, reference.range);
    return holder === scope ? value : correlated(value, holder);
  }
  const isPi = reference.parts.length === 1 && textOf(reference.range).toUpperCase() === 'PI';
  return isPi ? bindCall('PI', [], reference.range) : fail(notFound(reference, scope));
}

function findField({ parts, range }: Reference, { input, clause }: Scope): Field | undefined {
  const column = parts[parts.length - 1];
  if (parts.length === 1) {
    const found = fieldsNamed(input.fields, column.text);
    // Flink knows a column that USING merged only in the select list and in GROUP BY.
    const merged = found[0]?.columns.length > 1 && clause !== 'SELECT' && clause !== 'GROUP BY';
    if (found.length <= 1 && !merged) return found[0];
    const holders = input.sources.filter((source) => fieldsNamed(source.fields, column.text).length > 0);
    return fail(names.ambiguousColumn(range, column.text, aliasesOf(holders)));
  }
  const table = parts[parts.length - 2].text;
  const source = input.sources.find((each) => each.alias === table);
  if (!source) return undefined;
  const found = fieldsNamed(source.fields, column.text);
  if (found.length > 1) fail(names.ambiguousColumn(range, column.text, []));
  return found[0] ?? fail(names.unknownColumnOfTable(column.range, column.text, table, fieldNames(source.fields)));
}

/** A value of an enclosing query's row, as a subquery reads it. */
function correlated(value: Expr, holder: Scope): Expr {
  const list = holder.subqueries ?? { entries: [] };
  list.correlation ??= newCorrelation(holder.env);
  const { correlation } = list;
  const { grouping, input } = holder;
  return rewrite(value, (part) => {
    if (part.kind !== 'column') return undefined;
    const index = grouping?.isExplicit ? grouping.keyOf(part) : part.index;
    return { ...part, kind: 'outer', correlation, index, name: input.columns[part.index].name };
  });
}

function notFound({ parts, range }: Reference, { input, clause, select }: Scope): Diagnostic {
  const known = fieldNames(input.fields);
  const name = parts[parts.length - 1].text;
  if (clause === 'CREATE TABLE') return names.unknownIdentifier(range, name, 'a column that this may read', known);
  if (parts.length > 1) {
    const table = parts.slice(0, -1).map((part) => part.text);
    return names.unknownTableAlias(parts[0].range, table.join('.'), aliasesOf(input.sources));
  }
  const item = select?.items.find((each) => each.kind === 'expression' && each.alias?.text === name);
  if (item?.kind !== 'expression' || !item.alias) {
    const followsComparison = /(=|<>|LIKE|THEN|ELSE)\s*$/i.test(range.source.text.slice(range.start - 8, range.start));
    return names.unknownColumn(range, name, known, followsComparison && clause !== 'ON');
  }
  const { expression } = item;
  if (clause === 'WHERE' && expression.kind === 'call' && expression.over) {
    return names.rankFilteredInSameSelect(range, name, item.alias.range);
  }
  if (expression.range.start <= range.start && range.end <= expression.range.end) {
    return names.unknownColumn(range, name, known);
  }
  const reader = clause === 'SELECT' ? 'its other items' : clause;
  return names.aliasNotVisible(range, name, reader, item.alias.range, textOf(expression.range).replace(/\s+/g, ' '));
}
