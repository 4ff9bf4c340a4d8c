// Where a time column comes from, and where Flink still calls it a rowtime although it no longer is one.
import type { SourceRange } from '../../../grammar/source.js';
import { physicalColumns, type Table, type TableColumn } from '../../catalog/table.js';
import { queries } from '../../diagnostics/queries.js';
import type { TimeDefinition } from '../../diagnostics/windows.js';
import { type Expr, isCall } from '../../sql/expression.js';
import {
  type Column,
  type ColumnIndex,
  isTimestamp,
  type SqlType,
  sameType,
  timeAttributeOf,
} from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import type { Environment } from './environment.js';

interface Origin {
  readonly table: Table;
  readonly column: TableColumn;
}

/** The table column whose values a timestamp column passes on, at most moved by an interval. */
function originOf(node: LogicalNode, index: ColumnIndex): Origin | undefined {
  switch (node.kind) {
    case 'scan':
      return { table: node.table, column: physicalColumns(node.table)[index] };
    case 'project': {
      const { input } = node;
      if (input.kind === 'scan' && input.columns.length < input.table.columns.length) {
        return { table: input.table, column: input.table.columns[index] };
      }
      const written = node.exprs[index];
      const expr = isCall(written, '+') || isCall(written, '-') ? written.args[0] : written;
      return expr.kind === 'column' ? originOf(input, expr.index) : undefined;
    }
    case 'filter':
    case 'sort':
    case 'watermarkAssigner':
      return originOf(node.input, index);
    case 'aggregate':
      return index < node.groupBy.length ? originOf(node.input, node.groupBy[index]) : undefined;
    case 'windowFunction':
      if (index === node.columns.length - 1) return originOf(node.input, node.time);
      return index < node.input.columns.length ? originOf(node.input, index) : undefined;
    case 'union':
      return originOf(node.inputs[0], index);
    case 'join':
    case 'correlate':
    case 'setOperation': {
      const width = node.left.columns.length;
      return index < width ? originOf(node.left, index) : originOf(node.right, index - width);
    }
    default:
      return undefined;
  }
}

function hasWatermark({ table, column }: Origin): boolean {
  return table.watermark !== undefined && table.columns[table.watermark.column] === column;
}

export function timeDefinitionOf(node: LogicalNode, index: ColumnIndex): TimeDefinition | undefined {
  const origin = originOf(node, index);
  return origin && { name: origin.column.name, range: origin.column.range, hasWatermark: hasWatermark(origin) };
}

/** Flink marks a rowtime when its table is created in streaming mode, and keeps the mark after a switch to batch. */
function markedOriginOf(node: LogicalNode, index: ColumnIndex): Origin | undefined {
  const origin = isTimestamp(node.columns[index].type) ? originOf(node, index) : undefined;
  return origin && !origin.table.createdInBatch && hasWatermark(origin) ? origin : undefined;
}

/** The columns as the syntax tree prints them. */
export function markedColumns(node: LogicalNode): Column[] {
  return node.columns.map(({ name, type }, index) => ({
    name,
    type: isTimestamp(type) && markedOriginOf(node, index) ? { ...type, attribute: 'rowtime' } : type,
  }));
}

/** Flink trips where the result of a batch query or view holds a marked column. */
export function reportTimeColumnInBatch(node: LogicalNode, env: Environment, range: SourceRange): void {
  if (env.context.mode !== 'batch') return;
  for (const index of node.columns.keys()) {
    const origin = markedOriginOf(node, index);
    if (origin) env.context.report(queries.timeColumnInBatch(range, origin.table.name, origin.column.name));
  }
}

/** DESCRIBE of a view shows `MAX(ts)` and `ts + INTERVAL ...` with the mark of `ts`. */
export function asDescribed(type: SqlType, [source]: readonly Expr[], env: Environment): SqlType {
  const keepsMark = env.definesView && source && isTimestamp(type) && sameType(type, source.type);
  return keepsMark ? { ...type, attribute: timeAttributeOf(source.type) } : type;
}
