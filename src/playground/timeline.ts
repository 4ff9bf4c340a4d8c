import { type CellPrinter, cellPrinters } from '../client/cells.js';
import type { Column } from '../sql/types.js';
import { holder } from '../trace/cells.js';
import { keyFilter } from '../trace/key.js';
import type { Recording } from './recording.js';

/** What a followed value picks out of a run. */
export interface Followed {
  readonly positions: readonly number[];
  readonly logRows: readonly number[];
}

/** Answers what a recorded run looked like at any position. Log rows are named by their index. */
export class Timeline {
  readonly columns: readonly Column[];
  readonly inputRows: number;
  private readonly printers: readonly CellPrinter[];

  constructor(readonly recording: Recording) {
    this.columns = recording.operators[recording.operators.length - 1].columns;
    this.inputRows = this.inputRowsAt(recording.lastPosition);
    this.printers = cellPrinters(this.columns, recording.timeZone);
  }

  cellsOf(logRow: number): string[] {
    const row = this.recording.rows[logRow];
    return this.printers.map((print, i) => print(row[i]));
  }

  inputRowsAt(position: number): number {
    return position - countUpTo(this.recording.ends, position);
  }

  isEnd(position: number): boolean {
    return this.recording.ends.includes(position);
  }

  logLengthAt(position: number): number {
    return countUpTo(this.recording.positions, position);
  }

  /** The log rows whose rows are in the table. */
  tableAt(position: number): Int32Array {
    const { tableOrder, retractedBy } = this.recording;
    const length = this.logLengthAt(position);
    const table = new Int32Array(Math.min(length, tableOrder.length));
    let size = 0;
    for (let i = 0; i < tableOrder.length; i++) {
      const logRow = tableOrder[i];
      if (logRow < length && retractedBy[logRow] >= length) table[size++] = logRow;
    }
    return table.subarray(0, size);
  }

  /** The steps that `trace --key` would show, and the log rows that hold the value or that those input rows caused. */
  follow(value: string): Followed {
    const { operators, timeZone, steps, rows, positions } = this.recording;
    const filter = keyFilter(operators, timeZone, value);
    const kept = steps.map(({ step }) => filter(step));
    const found = kept.flatMap((match, i) => (match ? [i + 1] : []));
    const holds = holder(this.columns, timeZone, value);
    const logRows: number[] = [];
    for (const [i, position] of positions.entries()) {
      if (!kept[position - 1]?.holdsKey && !holds(rows[i])) continue;
      logRows.push(i);
      if (position > steps.length && position !== found.at(-1)) found.push(position);
    }
    return { positions: found, logRows };
  }
}

/** How many numbers of an ascending list are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
