import { running } from '../../../diagnostics/running.js';
import type { Rank } from '../../../planner/physical.js';
import type { ColumnIndex } from '../../../sql/types.js';
import type { Row, RowKind } from '../../../sql/values.js';
import { onRows } from '../../changelog.js';
import type { Entry } from '../../entries.js';
import { type Key, keySelector } from '../../keys.js';
import type { Operator, OperatorContext } from '../../operator.js';
import type { RankChanges } from './changes.js';
import { Partitions, type Ranked } from './partitions.js';
import { entering, moving, outside } from './reasons.js';

/**
 * Finds each row by its upsert key, so it needs no -U. Flink trusts a sort key only ever to improve, and keeps N rows.
 * A SUM that wraps or a MIN that starts as NULL breaks that trust, so the rest are kept here too, out of sight.
 */
export function updateFast(
  node: Rank,
  upsertKey: readonly ColumnIndex[],
  changes: RankChanges,
  { output, note, report }: OperatorContext,
): Operator {
  const { end } = node;
  const partitions = new Partitions(node, end);
  const keyOf = keySelector([...new Set([...node.partitionBy, ...upsertKey])]);
  const entries = new Map<Key, Entry>();
  let hasWarned = false;

  function add(ranked: Ranked, key: Key, row: Row): void {
    const entry = partitions.entryFor(row);
    entries.set(key, entry);
    const position = ranked.insert(entry);
    note?.(position < end ? entering(position, end) : outside(end));
    changes.entered(ranked, position, row);
  }

  function update(ranked: Ranked, entry: Entry, row: Row): void {
    const before = entry.row;
    const from = ranked.countBefore(entry);
    let to = from;
    entry.row = row;
    const order = partitions.compare(row, before);
    if (order !== 0) {
      ranked.removeAt(from);
      entry.arrival = partitions.entryFor(row).arrival;
      to = ranked.insert(entry);
    }
    // Flink's Top-1 ignores a leader that gets worse, even one that still leads.
    if (order > 0 && from < end && (to >= end || end === 1) && !hasWarned) {
      hasWarned = true;
      report(running.fallingRowDiffers(node.range, end));
    }
    note?.(moving(from, to, end));
    changes.moved(ranked, from, before, to, row);
  }

  /** A -D counts as an update too, as in Flink. The planner has made sure that the row comes back. */
  function onRow(_: RowKind, row: Row): void {
    const key = keyOf(row);
    const entry = entries.get(key);
    if (entry) update(partitions.of(row), entry, row);
    else add(partitions.of(row), key, row);
  }
  return { inputs: onRows(output, onRow), inspect: (limit) => partitions.view(limit) };
}
