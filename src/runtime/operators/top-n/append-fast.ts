import type { Rank } from '../../../planner/physical.js';
import { onRows } from '../../changelog.js';
import type { Operator, OperatorContext } from '../../operator.js';
import type { RankChanges } from './changes.js';
import { Partitions } from './partitions.js';
import { entering, outside } from './reasons.js';

/** Over inserts a row that is out of the top N never comes back, so N rows for each partition are enough. */
export function appendFast(node: Rank, changes: RankChanges, { output, note }: OperatorContext): Operator {
  const { end } = node;
  const partitions = new Partitions(node);
  return {
    inputs: onRows(output, (_, row) => {
      const ranked = partitions.of(row);
      const last = ranked.at(end - 1);
      if (last && partitions.compare(row, last.row) >= 0) return note?.(`dropped: ${outside(end)}`);
      const position = ranked.insert(partitions.entryFor(row));
      note?.(entering(position, end));
      changes.entered(ranked, position, row);
      if (ranked.size > end) ranked.removeAt(end);
    }),
    inspect: (limit) => partitions.view(limit),
  };
}
