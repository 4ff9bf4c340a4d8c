// Where a node's columns are in its inputs.
import type { ColumnIndex } from '../../../sql/types.js';
import type { Calc, TwoInputs } from '../../physical.js';

/** The input column that a Calc's column repeats unchanged. */
export function copiedColumn({ exprs }: Calc, column: ColumnIndex): ColumnIndex | undefined {
  const expr = exprs[column];
  return expr.kind === 'column' ? expr.index : undefined;
}

/** A join's columns, each numbered within the input that it comes from. */
export function bySide(join: TwoInputs, columns: readonly ColumnIndex[]): Record<'left' | 'right', ColumnIndex[]> {
  const width = join.left.columns.length;
  return {
    left: columns.filter((column) => column < width),
    right: columns.filter((column) => column >= width).map((column) => column - width),
  };
}
