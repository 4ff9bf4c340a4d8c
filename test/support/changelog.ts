import { isRetraction, type Row, type RowKind, type Value } from '../../src/sql/values.js';

export type Change = readonly [RowKind, ...Value[]];

/** Folds a changelog apart from the product's own code, and throws where it retracts a row that is not there. */
export function foldStrictly(changelog: readonly Change[]): Row[] {
  const copies = new Map<string, Row[]>();
  for (const [kind, ...row] of changelog) {
    const key = JSON.stringify(row.map((value) => `${typeof value} ${value}`));
    const rows = copies.get(key) ?? [];
    copies.set(key, rows);
    if (!isRetraction(kind)) rows.push(row);
    else if (rows.pop() === undefined) throw new Error(`${kind} retracts a row that is not there: ${row.join(', ')}`);
  }
  return [...copies.values()].flat();
}
