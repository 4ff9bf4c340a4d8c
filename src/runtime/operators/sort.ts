import type { Sort } from '../../planner/physical.js';
import { SortedList } from '../../sql/sorted-list.js';
import { timeAttributeOf } from '../../sql/types.js';
import type { Row, RowKind } from '../../sql/values.js';
import { onRows, onRowsThenEnd } from '../changelog.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rowComparator } from '../ordering.js';

/** Equal rows keep their order of arrival. */
export function sort(node: Sort, context: OperatorContext): Operator {
  if (context.mode === 'batch') return sortAll(node, context);
  const { output } = context;
  const isByArrival = timeAttributeOf(node.input.columns[node.orderBy[0].column].type) === 'proctime';
  return isByArrival ? { inputs: onRows(output, (kind, row) => output.row(kind, row)) } : sortByRowtime(node, context);
}

function sortAll({ orderBy, columns }: Sort, { output, note }: OperatorContext): Operator {
  let rows: Row[] = [];
  function hold(_: RowKind, row: Row): void {
    note?.('waits for the end of input');
    rows.push(row);
  }
  function emitAll(): void {
    for (const row of rows.sort(rowComparator(orderBy, columns))) output.row('+I', row);
    rows = [];
  }
  return {
    inputs: onRowsThenEnd(output, hold, emitAll),
    inspect: (limit) => ({ columns, rows: rows.slice(0, limit), total: rows.length }),
  };
}

function sortByRowtime({ orderBy, columns }: Sort, { output, note, droppedLate }: OperatorContext): Operator {
  const waiting = new SortedList(rowComparator(orderBy, columns));
  const timeOf = (row: Row): number => row[orderBy[0].column] as number;
  let lastEmitted = -Infinity;

  function row(_: RowKind, input: Row): void {
    const isLate = timeOf(input) <= lastEmitted;
    note?.(isLate ? 'dropped: late' : 'waits for the watermark');
    if (isLate) droppedLate(input);
    else waiting.insert(input);
  }
  function watermark(time: number): void {
    for (let first = waiting.at(0); first && timeOf(first) <= time; first = waiting.at(0)) {
      note?.('the watermark has reached the waiting row');
      lastEmitted = timeOf(first);
      output.row('+I', waiting.removeAt(0));
    }
    output.watermark(time);
  }
  return {
    inputs: [{ row, watermark }],
    inspect: (limit) => ({ columns, rows: waiting.slice(0, limit), total: waiting.size }),
  };
}
