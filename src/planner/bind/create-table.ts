import type {
  ColumnDefinition,
  CreateTable,
  CreateView,
  PrimaryKey,
  Watermark,
} from '../../../grammar/syntax/index.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { Table, TableColumn, TableWatermark } from '../../catalog/table.js';
import { definitions, placeInStatement } from '../../diagnostics/catalog.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { fullTypeName, resolveType } from '../../sql/type-names.js';
import {
  type Column,
  isInteger,
  isText,
  isTimestamp,
  nullable,
  type SqlType,
  timeAttributeOf,
} from '../../sql/types.js';
import { namesOf } from '../nodes.js';
import type { Environment } from './environment.js';
import { bindValue } from './expressions.js';
import { type Inherited, inheritedBy } from './like.js';
import { entryName, firstRepeated } from './paths.js';
import { Reprinter } from './reprint.js';
import { namespaceOf, type Scope } from './scope.js';

/** False if IF NOT EXISTS finds the name taken. */
export function isNameFree({ path, temporary, ifNotExists }: CreateTable | CreateView, catalog: Catalog): boolean {
  const name = entryName(path);
  const existing = catalog.findAmong(temporary, name);
  if (existing && !ifNotExists) fail(definitions.alreadyExists(path.range, name, existing));
  return !existing;
}

export function defineTable(
  statement: CreateTable,
  env: Environment,
  inherited: Inherited = inheritedBy(statement, env.catalog),
): Table {
  const [key, secondKey] = statement.primaryKeys;
  const [watermark, secondWatermark] = statement.watermarks;
  if (secondWatermark) fail(definitions.secondWatermark(secondWatermark.range));
  if (secondKey) fail(definitions.secondPrimaryKey(secondKey.range));
  if (key && !key.notEnforced) fail(definitions.enforcedPrimaryKey(key.range));

  const keyNames = new Set(key?.columns.map((name) => name.text));
  const columns = defineColumns(statement.columns, inherited.columns, keyNames, env);
  return {
    kind: 'table',
    name: entryName(statement.path),
    temporary: statement.temporary,
    columns,
    primaryKey: key ? definePrimaryKey(key, columns, statement) : inherited.primaryKey,
    watermark: watermark ? defineWatermark(watermark, columns, statement, env) : inherited.watermark,
    options: new Map([...inherited.options, ...statement.options.map((option) => [option.key, option] as const)]),
    comment: statement.comment,
    createdInBatch: env.context.mode === 'batch',
    range: statement.path.range,
  };
}

function scopeOver(columns: readonly Column[], env: Environment): Scope {
  return { env, clause: 'CREATE TABLE', input: namespaceOf(columns, namesOf({ columns }), '') };
}

/** A computed column that replaces an inherited one takes its place; other new columns follow. */
function defineColumns(
  own: readonly ColumnDefinition[],
  inherited: readonly TableColumn[],
  keyNames: ReadonlySet<string>,
  env: Environment,
): TableColumn[] {
  const repeated = firstRepeated(own.map((column) => column.name));
  if (repeated) {
    const isComputed = own.some((column) => column.name.text === repeated.text && column.kind === 'computed');
    fail(definitions.repeatedColumn(repeated.range, repeated.text, isComputed));
  }
  const keyed = (column: TableColumn): TableColumn =>
    keyNames.has(column.name) ? { ...column, type: nullable(column.type, false) } : column;
  const stored = new Map(inherited.filter((column) => !column.computed).map((column) => [column.name, column]));
  for (const definition of own) {
    if (definition.kind !== 'physical') continue;
    const { name, type, comment, range } = definition;
    stored.set(name.text, keyed({ name: name.text, type: resolveType(type), comment, range }));
  }
  const scope = scopeOver([...stored.values()], env);
  const columns = new Map(inherited.map((column) => [column.name, column]));
  for (const definition of own) {
    const { comment, range } = definition;
    const name = definition.name.text;
    const storedColumn = stored.get(name);
    if (storedColumn) columns.set(name, storedColumn);
    if (definition.kind !== 'computed') continue;
    const expression = bindValue(definition.expression, scope);
    const computed = { expression, text: new Reprinter().expression(definition.expression) };
    columns.set(name, { name, type: expression.type, computed, comment, range });
  }
  return [...columns.values()];
}

function definePrimaryKey(
  key: PrimaryKey,
  columns: readonly TableColumn[],
  statement: CreateTable,
): Table['primaryKey'] {
  const known = namesOf({ columns });
  const name = key.name?.text ?? ['PK', ...key.columns.map((column) => column.text)].join('_');
  const positions = key.columns.map(({ text, range }) => {
    const index = known.indexOf(text);
    if (index < 0) fail(definitions.unknownKeyColumn(range, text, placeInStatement(statement.range, range), known));
    if (columns[index].computed)
      fail(definitions.computedKeyColumn(range, text, placeInStatement(statement.range, range)));
    return columns[index].type.nullable ? fail(definitions.nullableKeyColumn(range, name, text)) : index;
  });
  const repeated = firstRepeated(key.columns);
  if (repeated) fail(definitions.repeatedKeyColumn(repeated.range, name, repeated.text));
  return { name, columns: positions };
}

function defineWatermark(
  syntax: Watermark,
  columns: readonly TableColumn[],
  statement: CreateTable,
  env: Environment,
): TableWatermark {
  const { text: name, range } = syntax.column;
  const known = namesOf({ columns });
  const column = known.indexOf(name);
  if (column < 0)
    fail(definitions.unknownWatermarkColumn(range, name, placeInStatement(statement.range, range), known));
  const expression = bindValue(syntax.expression, scopeOver(columns, env));
  const { type } = columns[column];
  if (!isWatermarkType(type))
    fail(definitions.watermarkColumnType(range, name, fullTypeName(type), timeColumnFix(name, type)));
  if (timeAttributeOf(type) === 'proctime') fail(definitions.watermarkOnProctime(range));
  const at = syntax.expression.range;
  if (!isWatermarkType(expression.type))
    fail(definitions.watermarkExpressionType(at, name, fullTypeName(expression.type)));
  if (expression.type.name !== type.name)
    fail(definitions.watermarkOfOtherType(at, fullTypeName(expression.type), fullTypeName(type)));
  return { column, expression, text: new Reprinter().expression(syntax.expression), range: syntax.range };
}

function isWatermarkType(type: SqlType): boolean {
  return isTimestamp(type) && type.precision <= 3;
}

function timeColumnFix(name: string, type: SqlType): string {
  const conversion = isInteger(type) ? `TO_TIMESTAMP_LTZ(${name}, 3)` : isText(type) && `TO_TIMESTAMP(${name})`;
  return conversion
    ? `Add a column such as \`row_time AS ${conversion}\`, and put the WATERMARK on that.`
    : `Declare \`${name}\` as TIMESTAMP(3).`;
}
