import { timeOperators } from '../../diagnostics/time-operators.js';
import type { OverAggregate } from '../../planner/physical.js';
import type { OverWindow } from '../../planner/terms.js';
import { type Column, isTimestamp } from '../../sql/types.js';
import type { Row, RowKind } from '../../sql/values.js';
import { onRowsThenEnd } from '../changelog.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rowComparator } from '../ordering.js';
import { compileWindow, Partition } from './partition.js';

/** Holds all rows. At the end it sorts them for each window in turn, so they leave in the order of the last. */
export function batchOver(node: OverAggregate, context: OperatorContext): Operator {
  const { columns } = node.input;
  const passes = node.windows.map((window) => compilePass(window, node.columns, context));
  let rows: Row[] = [];
  function hold(_: RowKind, row: Row): void {
    context.note?.('waits for the end of input');
    rows.push(row);
  }
  function emitAll(): void {
    context.note?.('sorts each partition and computes its functions');
    for (const pass of passes) rows = pass(rows);
    for (const row of rows) context.output.row('+I', row);
    rows = [];
  }
  return {
    inputs: onRowsThenEnd(context.output, hold, emitAll),
    inspect: (limit) => ({
      columns,
      rows: rows.slice(0, limit).map((row) => row.slice(0, columns.length)),
      total: rows.length,
    }),
  };
}

function compilePass(window: OverWindow, columns: readonly Column[], context: OperatorContext): (rows: Row[]) => Row[] {
  const compiled = compileWindow(window, columns, 'batch');
  const { unit, from, to } = window.frame;
  const distance = from.distance ?? to.distance;
  if (unit === 'RANGE' && distance && isTimestamp(columns[window.orderBy[0].column].type)) {
    context.report(timeOperators.batchRangeOverTimestamp(distance.range ?? window.functions[0].range));
  }
  const partitionKeys = window.partitionBy.map((column) => ({ column, descending: false, nullsFirst: true }));
  const byPartition = rowComparator(partitionKeys, columns);
  const byPartitionAndOrder = rowComparator([...partitionKeys, ...window.orderBy], columns);
  return (rows) => {
    rows.sort(byPartitionAndOrder);
    const results: Row[] = [];
    for (let from = 0, to = 0; from < rows.length; from = to) {
      while (to < rows.length && byPartition(rows[from], rows[to]) === 0) to++;
      new Partition(compiled).extend(rows.slice(from, to), (row) => {
        context.stillWorking();
        results.push(row);
      });
    }
    return results;
  };
}
