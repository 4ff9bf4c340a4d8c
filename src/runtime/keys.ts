import type { ColumnIndex } from '../sql/types.js';
import type { Row, Value } from '../sql/values.js';

/** For use in a Map. Two rows have the same key exactly when their key columns are equal, NULL equalling NULL. */
export type Key = Value;

/** Looking a key up costs less than spelling it, but only while there are few. */
const REMEMBERED_KEYS = 4096;

/** A level for each column. */
type KeyTree = Map<Value, KeyTree | string>;

export function keySelector(columns: readonly ColumnIndex[]): (row: Row) => Key {
  if (columns.length === 0) return () => null;
  const last = columns[columns.length - 1];
  if (columns.length === 1) return (row) => row[last];
  const remembered: KeyTree = new Map();
  let count = 0;
  return (row) => {
    if (count >= REMEMBERED_KEYS) return spell(row, columns);
    let level = remembered;
    for (let depth = 0; depth < columns.length - 1; depth++) {
      const value = row[columns[depth]];
      level = (level.get(value) ?? level.set(value, new Map()).get(value)) as KeyTree;
    }
    const known = level.get(row[last]);
    if (typeof known === 'string') return known;
    const key = spell(row, columns);
    level.set(row[last], key);
    count++;
    return key;
  };
}

function spell(row: Row, columns: readonly ColumnIndex[]): string {
  let key = '';
  for (const column of columns) {
    const value = row[column];
    // The length keeps a string's own commas from being read as the end of it.
    key += typeof value === 'string' ? `${value.length}:${value}` : `${value},`;
  }
  return key;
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
