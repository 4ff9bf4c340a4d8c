// UpdateFast takes a deletion for an update, which is right only if the row comes back at once.

import { columnsRead } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import { bySide } from '../join-condition.js';
import type { LogicalNode } from '../logical.js';
import { emitsByPosition } from '../terms.js';
import { inputsOf, nodesOf } from '../tree.js';
import { changesOf } from './changes.js';

/** Whether a row can be deleted for good, although no key or filter below it moves. */
export function losesRows(node: LogicalNode): boolean {
  if (!changesOf(node).deletes) return false;
  if (node.kind === 'rank') {
    const updatesInPlace = emitsByPosition(node) || node.end === 1;
    return !updatesInPlace || losesRows(node.input);
  }
  // Any other group that an update empties is made again.
  if (node.kind === 'aggregate') return dependsOnPadding(node.input, node.groupBy);
  return pads(node) || inputsOf<LogicalNode>(node).some(losesRows);
}

function pads(node: LogicalNode): boolean {
  return node.kind === 'join' && node.type !== 'inner' && node.type !== 'semi' && changesOf(node).deletes;
}

/** Whether the NULLs that an outer join later retracts reach these columns, or a condition on the way to them. */
function dependsOnPadding(node: LogicalNode, columns: readonly ColumnIndex[]): boolean {
  if (node.kind === 'calc') {
    const exprs = columns.map((column) => node.exprs[column]);
    return dependsOnPadding(node.input, columnsRead(node.condition ? [...exprs, node.condition] : exprs));
  }
  if (node.kind !== 'join') return nodesOf<LogicalNode>(node).some(pads);
  const width = node.left.columns.length;
  const isPadded = (column: ColumnIndex): boolean => node.type !== (column < width ? 'left' : 'right');
  if (pads(node) && columns.some(isPadded)) return true;
  const { left, right } = bySide(node, [...columns, ...columnsRead([node.condition])]);
  return dependsOnPadding(node.left, left) || dependsOnPadding(node.right, right);
}
