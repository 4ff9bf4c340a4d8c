import type { RowConsumer } from '../runtime/job.js';
import { isRetraction, type Row, type RowKind } from '../sql/values.js';

/** Folds a changelog into the table that it describes. Rows stay in the order in which they last arrived. */
export class FoldedTable implements RowConsumer {
  private readonly present = new Map<number, Row>();
  /** The arrivals of each distinct row. Built at the first retraction, which an insert-only log never has. */
  private arrivals: Map<string, number[]> | undefined;
  private count = 0;

  /** `onRetract` is told which row goes, by its number from 0 among those that were added. */
  constructor(private readonly onRetract?: (arrival: number) => void) {}

  row(kind: RowKind, row: Row): void {
    if (isRetraction(kind)) {
      this.retract(row);
    } else {
      this.present.set(this.count, row);
      if (this.arrivals) index(this.arrivals, this.count, row);
      this.count++;
    }
  }

  get rows(): Row[] {
    return [...this.present.values()];
  }

  private retract(row: Row): void {
    if (!this.arrivals) {
      this.arrivals = new Map();
      for (const [arrival, kept] of this.present) index(this.arrivals, arrival, kept);
    }
    const identity = identityOf(row);
    const arrivals = this.arrivals.get(identity) ?? [];
    const arrival = arrivals.pop() ?? -1;
    if (this.present.delete(arrival)) this.onRetract?.(arrival);
    if (arrivals.length === 0) this.arrivals.delete(identity);
  }
}

export function fold(changelog: Iterable<{ readonly kind: RowKind; readonly row: Row }>): Row[] {
  const table = new FoldedTable();
  for (const { kind, row } of changelog) table.row(kind, row);
  return table.rows;
}

function index(arrivals: Map<string, number[]>, arrival: number, row: Row): void {
  const identity = identityOf(row);
  const earlier = arrivals.get(identity);
  if (earlier) earlier.push(arrival);
  else arrivals.set(identity, [arrival]);
}

function identityOf(row: Row): string {
  let identity = '';
  for (const value of row) identity += typeof value === 'string' ? `${value.length}:${value}` : `${value};`;
  return identity;
}
