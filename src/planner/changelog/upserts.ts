// Flink takes any upsert key to name the row that a +U replaces. These are the ones that really do.

import { columnsRead } from '../../sql/expression.js';
import type { LogicalNode } from '../logical.js';
import { cached } from '../metadata/cache.js';
import { holds, type Key, keysOf } from '../metadata/keys.js';
import { emitsByPosition } from '../terms.js';
import { changesOf } from './changes.js';
import { canOmitUpdateBefore } from './update-before.js';

export function namesReplacedRow(node: LogicalNode, key: Key): boolean {
  return reliableKeysOf(node).some((reliable) => holds(key, reliable));
}

const reliableKeysOf: (node: LogicalNode) => readonly Key[] = cached((node) =>
  keysOf(node, (input) => (shiftsRows(node) || dropsUpserts(node) ? [] : reliableKeysOf(input))),
);

/** Such a ranking replaces the row of the same rank, whatever keys its input has. */
function shiftsRows(node: LogicalNode): boolean {
  if (node.kind === 'sort') return !!node.offset;
  return node.kind === 'rank' && node.end > 1 && emitsByPosition(node);
}

/** A filter that passes a row, but not the +U that replaces it. */
function dropsUpserts(node: LogicalNode): boolean {
  if (node.kind !== 'calc' || !node.condition || !canOmitUpdateBefore(node)) return false;
  const read = columnsRead([node.condition]);
  return changesOf(node).updates && !reliableKeysOf(node.input).some((key) => holds(key, read));
}
