import type { ColumnIndex } from '../sql/types.js';
import type { Row, Value } from '../sql/values.js';

/** For use in a Map. Two rows have the same key exactly when their key columns are equal, NULL equalling NULL. */
export type Key = Value;

export function keySelector(columns: readonly ColumnIndex[]): (row: Row) => Key {
  if (columns.length === 0) return () => null;
  const [first] = columns;
  if (columns.length === 1) return (row) => row[first];
  return (row) => {
    let key = '';
    for (const column of columns) {
      const value = row[column];
      // The length keeps a string's own commas from being read as the end of it.
      key += typeof value === 'string' ? `${value.length}:${value}` : `${value},`;
    }
    return key;
  };
}

export function pick(row: Row, columns: readonly ColumnIndex[]): Value[] {
  return columns.map((column) => row[column]);
}

/** Whether two rows of the same columns hold the same values. NaN equals NaN. */
export function sameRow(a: Row, b: Row): boolean {
  for (let column = 0; column < a.length; column++) {
    if (a[column] !== b[column] && !Object.is(a[column], b[column])) return false;
  }
  return true;
}
