import { columnsRead } from '../../sql/expression.js';
import type { LogicalNode } from '../logical.js';
import { cached } from '../metadata/cache.js';
import { holds, joinKeysOf, upsertKeysOf } from '../metadata/keys.js';
import { inputsOf } from '../tree.js';
import { changesOf } from './changes.js';

/** Whether the node can give a consumer that needs no UPDATE_BEFORE a right changelog without it. */
export const canOmitUpdateBefore: (node: LogicalNode) => boolean = cached((node) => {
  if (!changesOf(node).updates) return true;
  switch (node.kind) {
    case 'aggregate':
    case 'rank':
    case 'sort':
    case 'over':
      return true;
    case 'calc': {
      // A filter could drop the +U and leave the old row standing, unless it reads only the key.
      const read = node.condition && columnsRead([node.condition]);
      const [key] = upsertKeysOf(node.input);
      return (!read || (key !== undefined && holds(key, read))) && canOmitUpdateBefore(node.input);
    }
    case 'join': {
      if (node.temporal) return canOmitUpdateBefore(node.left);
      const pairs = joinKeysOf(node);
      return (['left', 'right'] as const).every((side) => {
        const joinKey = pairs.map((pair) => pair[side]);
        const findsOldRow = upsertKeysOf(node[side]).some((key) => holds(key, joinKey));
        return !changesOf(node[side]).updates || (findsOldRow && canOmitUpdateBefore(node[side]));
      });
    }
    default:
      return inputsOf<LogicalNode>(node).every(canOmitUpdateBefore);
  }
});
