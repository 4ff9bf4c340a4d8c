import type { SourceRange } from '../../grammar/source.js';
import type { Option } from '../../grammar/syntax/index.js';
import type { Expr } from '../sql/expression.js';
import type { Column, ColumnIndex } from '../sql/types.js';

export const CATALOG = 'default_catalog';
export const DATABASE = 'default_database';

export interface TableColumn extends Column {
  /** Reads the table's physical columns, numbered among themselves. `text` is how DESCRIBE prints it. */
  readonly computed?: { readonly expression: Expr; readonly text: string };
  readonly comment?: string;
  readonly range: SourceRange;
}

export interface TableWatermark {
  readonly column: ColumnIndex;
  /** Reads all the table's columns, computed ones included. */
  readonly expression: Expr;
  readonly text: string;
  readonly range: SourceRange;
}

export interface Table {
  readonly kind: 'table';
  readonly name: string;
  readonly temporary: boolean;
  /** The watermark's column is not marked as a rowtime here: it becomes one only in a streaming plan. */
  readonly columns: readonly TableColumn[];
  readonly watermark?: TableWatermark;
  readonly primaryKey?: { readonly name: string; readonly columns: readonly ColumnIndex[] };
  readonly options: ReadonlyMap<string, Option>;
  /** What an OPTIONS hint set for one read of the table. `options` includes it. */
  readonly hinted?: readonly Option[];
  readonly comment?: string;
  /** The runtime mode under which it was created, because Flink trips over a later switch to batch. */
  readonly createdInBatch: boolean;
  /** Its name in the CREATE statement. */
  readonly range: SourceRange;
}

/** The columns that the connector reads and writes. */
export function physicalColumns(table: Table): TableColumn[] {
  return table.columns.filter((column) => !column.computed);
}

export function qualifiedName(name: string): string {
  return `${CATALOG}.${DATABASE}.${name}`;
}

export function quotedName(name: string): string {
  return [CATALOG, DATABASE, name].map(backticked).join('.');
}

export function backticked(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}
