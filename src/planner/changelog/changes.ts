// Upwards: the changes that each node of a streaming plan can produce.
import { timeAttributeOf } from '../../sql/types.js';
import { intervalBounds } from '../interval-bounds.js';
import type { LogicalNode, Over, Rank } from '../logical.js';
import { cached } from '../metadata/cache.js';
import { groupsByWindow, windowAmong, windowJoinOf } from '../metadata/windows.js';
import { inputsOf } from '../tree.js';

export interface Changes {
  readonly updates: boolean;
  readonly deletes: boolean;
}

const INSERTS: Changes = { updates: false, deletes: false };
const EVERYTHING: Changes = { updates: true, deletes: true };

export const changesOf: (node: LogicalNode) => Changes = cached((node) => {
  switch (node.kind) {
    case 'aggregate':
      return groupsByWindow(node) ? INSERTS : { updates: true, deletes: !isInsertOnly(node.input) };
    case 'groupWindowAggregate':
      return INSERTS;
    case 'rank': {
      const keepsFirst = isDeduplication(node) && !node.orderBy[0].descending;
      return keepsFirst || windowAmong(node.input, node.partitionBy) ? INSERTS : EVERYTHING;
    }
    case 'sort':
      if (node.fetch === undefined) return INSERTS;
      return node.orderBy.length === 0 && isInsertOnly(node.input) ? INSERTS : EVERYTHING;
    case 'over':
      return isOrderedByTime(node) ? INSERTS : EVERYTHING;
    case 'join':
      if (node.temporal) return changesOf(node.left);
      if (intervalBounds(node) || windowJoinOf(node)) return INSERTS;
      return node.type === 'inner' || node.type === 'semi' ? passedOn(node) : EVERYTHING;
    default:
      return passedOn(node);
  }
});

function passedOn(node: LogicalNode): Changes {
  const inputs = inputsOf(node).map(changesOf);
  return { updates: inputs.some((input) => input.updates), deletes: inputs.some((input) => input.deletes) };
}

export function isInsertOnly(node: LogicalNode): boolean {
  const { updates, deletes } = changesOf(node);
  return !updates && !deletes;
}

/** A Top-1 of an insert-only input, ordered by a time attribute alone. */
export function isDeduplication(rank: Rank): boolean {
  const { rankFunction, start, end, orderBy, input } = rank;
  const byTime = orderBy.length === 1 && timeAttributeOf(input.columns[orderBy[0].column].type) !== undefined;
  return rankFunction === 'ROW_NUMBER' && start === 1 && end === 1 && byTime && isInsertOnly(input);
}

export function isOrderedByTime({ windows, input }: Over): boolean {
  const [first] = windows[0].orderBy;
  return first !== undefined && timeAttributeOf(input.columns[first.column].type) !== undefined;
}
