import type { SourceRange } from '../../../grammar/source.js';
import type { CreateTable, Insert, Name, Path } from '../../../grammar/syntax/index.js';
import type { Catalog } from '../../catalog/catalog.js';
import { physicalColumns, qualifiedName, type Table } from '../../catalog/table.js';
import { checkSink } from '../../connectors/index.js';
import { definitions } from '../../diagnostics/catalog.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import { canAssign, coerce } from '../../sql/casts/index.js';
import { call, columnRefs, constant, type Expr } from '../../sql/expression.js';
import { typeName } from '../../sql/type-names.js';
import {
  type Column,
  type ColumnIndex,
  isText,
  materialized,
  nullable,
  type SqlType,
  sameType,
  timeAttributeOf,
} from '../../sql/types.js';
import type { PlanningContext } from '../context.js';
import type { LogicalNode, Sink } from '../logical.js';
import { namesOf, project } from '../nodes.js';
import { defineTable, isNameFree } from './create-table.js';
import { newEnvironment } from './environment.js';
import { entryName, entryNames, firstRepeated } from './paths.js';
import { bindRelation } from './queries.js';
import { unnamed } from './select-list.js';
import { reportTimeColumnInBatch } from './time-columns.js';
import { rowByRow } from './values.js';

export function bindInsert(insert: Insert, catalog: Catalog, context: PlanningContext): Sink {
  return prepareInsert(insert, catalog, context)();
}

/** Checks the names and the query now. The sink is checked by the result, which a statement set calls at its END. */
export function prepareInsert(insert: Insert, catalog: Catalog, context: PlanningContext): () => Sink {
  const { range } = insert.table;
  const table = targetTable(insert.table, catalog);
  const targetColumns = insert.columns && targetsOf(insert.columns, physicalColumns(table));
  const env = newEnvironment(catalog, context);
  const { node } = bindRelation(insert.query, env, true);
  reportTimeColumnInBatch(node, env, insert.query.range);
  if (insert.columns && insert.columns.length !== node.columns.length) {
    fail(names.wrongColumnListLength(insert.columns[0].range, insert.columns.length, node.columns.length));
  }
  const input = targetColumns ? spread(node, targetColumns, physicalColumns(table)) : node;
  return () => ({ ...sinkOf(table, input, range), overwrite: insert.overwrite, targetColumns });
}

/** The table is not added to the catalog. If IF NOT EXISTS finds the name taken, the rows go to the table that has it. */
export function bindCreateTableAs(
  statement: CreateTable,
  catalog: Catalog,
  context: PlanningContext,
): { table: Table; sink: Sink } {
  const { query, path } = statement;
  if (!query || statement.columns.length > 0 || statement.like) {
    fail(general.notSupported(path.range, 'CREATE TABLE AS with columns of its own', 'Use CREATE TABLE, then INSERT.'));
  }
  if (statement.temporary) fail(definitions.temporaryTableAs(path.range));
  const env = newEnvironment(catalog, context);
  const { node } = bindRelation(query, env, true);
  const columns = node.columns.map(({ name, type }) => ({ name, type: materialized(type), range: path.range }));
  const defined = defineTable(statement, env, { columns, options: new Map() });
  const table = isNameFree(statement, catalog) ? defined : targetTable(path, catalog);
  const sink = sinkOf(table, node, path.range);
  const time = node.columns.find(({ type }) => timeAttributeOf(type) === 'rowtime');
  if (time && table === defined) context.report(queries.timeColumnCopied(path.range, time.name));
  return { table, sink };
}

function targetTable(path: Path, catalog: Catalog): Table {
  const name = entryName(path);
  const table = catalog.find(name) ?? fail(definitions.unknownSink(path.range, name, entryNames(catalog, 'table')));
  return table.kind === 'view' ? fail(queries.insertIntoView(path.range, qualifiedName(name))) : table;
}

function targetsOf(listed: readonly Name[], columns: readonly Column[]): ColumnIndex[] {
  const known = namesOf({ columns });
  const targets = listed.map(({ text, range }) =>
    known.includes(text) ? known.indexOf(text) : fail(names.unknownTargetColumn(range, text, known)),
  );
  const repeated = firstRepeated(listed);
  if (repeated) fail(names.repeatedTargetColumn(repeated.range, repeated.text));
  const required = columns.find((column, index) => !column.type.nullable && !targets.includes(index));
  return required ? fail(queries.requiredColumnLeftOut(listed[0].range, required.name)) : targets;
}

/** Puts the query's columns where the column list says, and NULL elsewhere. */
function spread(node: LogicalNode, targets: readonly ColumnIndex[], columns: readonly Column[]): LogicalNode {
  if (targets.length === columns.length && targets.every((target, position) => target === position)) return node;
  const sources = columns.map((_, index) => targets.indexOf(index));
  if (node.kind === 'values' && targets.length === columns.length) {
    const rows = node.rows.map((row) => sources.map((source) => row[source]));
    const moved = sources.map((source, index) => ({ name: unnamed(index), type: node.columns[source].type }));
    return { ...node, rows, columns: moved };
  }
  if (node.kind === 'values') return spread(rowByRow(node), targets, columns);
  const given = outputsOf(node);
  const exprs = sources.map((source, index) => given[source] ?? constant(null, columns[index].type));
  const columnNames = sources.map((source, index) =>
    source < 0 || node.columns[source].name === unnamed(source) ? unnamed(index) : node.columns[source].name,
  );
  const spreadOut = withOutputs(node, exprs, columnNames);
  if (node.kind !== 'union') return spreadOut;
  return { ...node, inputs: node.inputs.map((input) => spread(input, targets, columns)), columns: spreadOut.columns };
}

function sinkOf(table: Table, query: LogicalNode, range: SourceRange): Sink {
  checkSink(table);
  const columns = physicalColumns(table);
  checkAssignable(query, columns, qualifiedName(table.name), range);
  const fits = columns.every(({ type }, position) => needsNoCast(query.columns[position].type, type));
  const cast = (expr: Expr, position: number): Expr => castForSink(expr, columns[position].type);
  const input = fits ? query : withOutputs(query, outputsOf(query).map(cast), namesOf({ columns }));
  return { kind: 'sink', table, input, overwrite: false, columns: input.columns, range };
}

function checkAssignable(query: LogicalNode, columns: readonly Column[], table: string, range: SourceRange): void {
  const order = `The table's columns are, in order: ${namesOf({ columns }).join(', ')}.`;
  if (query.columns.length !== columns.length) {
    const cause = `The query gives ${query.columns.length} columns, but the table takes ${columns.length}.`;
    fail(queries.sinkMismatch(range, table, cause, order));
  }
  outputsOf(query).forEach((expr, position) => {
    const { name, type } = columns[position];
    if (canAssign(nullable(expr.type), nullable(type))) return;
    const cause = `Column ${position + 1} of the query is ${typeName(expr.type)}, which \`${name}\`, of type ${typeName(type)}, cannot take.`;
    fail(queries.sinkMismatch(expr.range ?? range, table, cause, `Reorder the select list, or add a CAST. ${order}`));
  });
}

function needsNoCast(from: SqlType, to: SqlType): boolean {
  return sameType(from, to) || (to.name === 'VARCHAR' && isText(from) && from.length <= to.length);
}

/** Once one column needs a cast, each gets the sink's exact type, which is nullable. */
function castForSink(expr: Expr, sinkType: SqlType): Expr {
  const type = nullable(sinkType);
  if (expr.type.nullable && sameType(expr.type, type) && materialized(expr.type) === expr.type) return expr;
  const operand = expr.kind === 'constant' ? coerce(expr, nullable(type, expr.type.nullable)) : expr;
  return { ...call('CAST', [operand], type), range: expr.range };
}

/** What `withOutputs` builds on: a Project's own expressions, or else the node's columns. */
function outputsOf(node: LogicalNode): readonly Expr[] {
  return node.kind === 'project' ? node.exprs : columnRefs(node.columns);
}

function withOutputs(node: LogicalNode, exprs: readonly Expr[], columnNames: readonly string[]): LogicalNode {
  const projected = { ...project(node, exprs, columnNames), range: node.range };
  return node.kind === 'project' ? { ...node, exprs, columns: projected.columns } : projected;
}
