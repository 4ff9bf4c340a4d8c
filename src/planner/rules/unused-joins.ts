import { columnsRead } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Join } from '../logical.js';
import { holds, joinKeysOf, uniqueKeysOf } from '../metadata/keys.js';
import { indexesOf } from '../nodes.js';
import type { Rule } from './engine.js';
import { overNarrowed } from './projects.js';

/** An outer join changes nothing where its padded side is not read and matches each row at most once. */
export const removeUnusedJoin: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'join' || node.input.temporal) return undefined;
  const join = node.input;
  if (join.type !== 'left' && join.type !== 'right') return undefined;
  const padded = join.type === 'left' ? 'right' : 'left';
  const kept = preservedColumns(join);
  const joinKey = joinKeysOf(join).map((key) => key[padded]);
  const matchesOnce = uniqueKeysOf(join[padded]).some((key) => holds(joinKey, key));
  return matchesOnce && holds(kept, columnsRead(node.exprs)) ? overNarrowed(node, join[join.type], kept) : undefined;
};

function preservedColumns({ type, left, columns }: Join): ColumnIndex[] {
  return indexesOf(columns).filter((index) => index < left.columns.length === (type === 'left'));
}
