// Traces a column back to its table, for the diagnostics that point at the DDL.
import type { SourceRange } from '../../../grammar/source.js';
import { physicalColumns, type Table, type TableColumn } from '../../catalog/table.js';
import { queries } from '../../diagnostics/queries.js';
import type { TimeDefinition } from '../../diagnostics/windows.js';
import { type ColumnIndex, isTimestamp } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import { type Environment, reportOnce } from './environment.js';

interface Origin {
  readonly table: Table;
  readonly column: TableColumn;
}

/** The table column whose values a timestamp column passes on. */
function originOf(node: LogicalNode, index: ColumnIndex): Origin | undefined {
  switch (node.kind) {
    case 'scan':
      return { table: node.table, column: physicalColumns(node.table)[index] };
    case 'project': {
      const { input } = node;
      if (input.kind === 'scan' && input.columns.length < input.table.columns.length) {
        return { table: input.table, column: input.table.columns[index] };
      }
      const expr = node.exprs[index];
      return expr.kind === 'column' ? originOf(input, expr.index) : undefined;
    }
    case 'filter':
    case 'sort':
    case 'watermarkAssigner':
      return originOf(node.input, index);
    case 'aggregate': {
      const read = node.groupBy[index] ?? node.calls[index - node.groupBy.length].args[0];
      return originOf(node.input, read);
    }
    case 'windowFunction':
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

/** Flink trips where the result of a batch query or view holds a column that was declared as a rowtime. */
export function reportTimeColumnInBatch(node: LogicalNode, env: Environment, range: SourceRange): void {
  if (env.context.mode !== 'batch') return;
  node.columns.forEach(({ type }, index) => {
    const origin = isTimestamp(type) && originOf(node, index);
    if (!origin || origin.table.createdInBatch || !hasWatermark(origin)) return;
    reportOnce(env, queries.timeColumnInBatch(range, origin.table.name, origin.column.name));
  });
}
