import type { Row } from '../sql/values.js';
import type { RowComparator } from './ordering.js';

/** A row in a sorted list. `arrival` tells equal rows apart, so that each can be found without a scan. */
export interface Entry {
  row: Row;
  arrival: number;
}

export function entryOrder(compare: RowComparator): (a: Entry, b: Entry) => number {
  return (a, b) => compare(a.row, b.row) || a.arrival - b.arrival;
}
