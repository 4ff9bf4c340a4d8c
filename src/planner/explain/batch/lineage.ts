// Where a node's columns are in its inputs.
import type { ColumnIndex } from '../../../sql/types.js';
import type { Calc } from '../../physical.js';

/** The input column that a Calc's column repeats unchanged. */
export function copiedColumn({ exprs }: Calc, column: ColumnIndex): ColumnIndex | undefined {
  const expr = exprs[column];
  return expr.kind === 'column' ? expr.index : undefined;
}
