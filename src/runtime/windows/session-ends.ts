import { timeOperators } from '../../diagnostics/time-operators.js';
import type { WindowDeduplicate, WindowRank } from '../../planner/physical.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';
import type { OperatorContext } from '../operator.js';

/** Flink tells the windows of a ranking apart by their ends alone. Takes a row of each pane as it closes, and warns once. */
export function watchForSharedEnds(
  { windowing, range }: WindowRank | WindowDeduplicate,
  key: readonly ColumnIndex[],
  context: OperatorContext,
): (row: Row) => void {
  const keyOf = keySelector(key);
  const closed = new Set<Key>();
  let isWatching = windowing.shape.kind === 'SESSION';
  let end: Key = null;
  return (row) => {
    if (!isWatching) return;
    if (row[windowing.end] !== end) closed.clear();
    end = row[windowing.end];
    isWatching = !closed.has(keyOf(row));
    closed.add(keyOf(row));
    if (!isWatching) context.report(timeOperators.sessionsShareAnEnd(range));
  };
}
