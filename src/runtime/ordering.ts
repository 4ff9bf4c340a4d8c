import type { SortKey } from '../planner/terms.js';
import { comparator } from '../sql/compare.js';
import type { Column, ColumnIndex } from '../sql/types.js';
import type { Row } from '../sql/values.js';

/** Negative if `a` comes first. */
export type RowComparator = (a: Row, b: Row) => number;

/** With no keys, all rows are equal. */
export function rowComparator(keys: readonly SortKey[], columns: readonly Column[]): RowComparator {
  const comparators = keys.map((key) => keyComparator(key, columns));
  if (comparators.length === 1) return comparators[0];
  return (a, b) => {
    for (const compare of comparators) {
      const order = compare(a, b);
      if (order !== 0) return order;
    }
    return 0;
  };
}

export function ascendingBy(keys: readonly ColumnIndex[], columns: readonly Column[]): RowComparator {
  return rowComparator(
    keys.map((column) => ({ column, descending: false, nullsFirst: true })),
    columns,
  );
}

/** An order in which only rows with the same values are equal. */
export function wholeRowComparator(columns: readonly Column[]): RowComparator {
  return ascendingBy([...columns.keys()], columns);
}

function keyComparator({ column, descending, nullsFirst }: SortKey, columns: readonly Column[]): RowComparator {
  const compare = comparator(columns[column].type);
  const nullOrder = nullsFirst ? -1 : 1;
  return (a, b) => {
    const left = a[column];
    const right = b[column];
    if (left === right) return 0;
    if (left === null) return nullOrder;
    if (right === null) return -nullOrder;
    return descending ? compare(right, left) : compare(left, right);
  };
}
