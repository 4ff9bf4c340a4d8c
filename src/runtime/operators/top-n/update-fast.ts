import { running } from '../../../diagnostics/running.js';
import type { Rank } from '../../../planner/physical.js';
import { emitsByPosition } from '../../../planner/terms.js';
import type { ColumnIndex } from '../../../sql/types.js';
import type { Row, RowKind } from '../../../sql/values.js';
import { onRowsThenEnd } from '../../changelog.js';
import type { Entry } from '../../entries.js';
import { type Key, keySelector } from '../../keys.js';
import type { Operator, OperatorContext } from '../../operator.js';
import type { RankChanges } from './changes.js';
import { Partitions, type Ranked } from './partitions.js';
import { entering, moving, outside } from './reasons.js';

/** A row of the top N that has just got worse, as an aggregate over updates does between a -U and its +U. */
interface Dip {
  readonly entry: Entry;
  /** Its row before that. */
  readonly best: Row;
  latest: Row;
  shown: Row;
}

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
  // Flink moves a row down only where it outputs ranks. Elsewhere the row stays, which is right if it comes back.
  const waitsOutDips = end === 1 || !emitsByPosition(node);
  let dip: Dip | undefined;
  let hasWarned = false;

  function add(ranked: Ranked, key: Key, row: Row): void {
    const entry = partitions.entryFor(row);
    entries.set(key, entry);
    const position = ranked.insert(entry);
    note?.(position < end ? entering(position, end) : outside(end));
    changes.entered(ranked, position, row);
  }

  /** `shown` is the entry's row as the consumer has it. */
  function move(ranked: Ranked, entry: Entry, row: Row, shown = entry.row): void {
    const from = ranked.countBefore(entry);
    let to = from;
    const isMoved = partitions.compare(row, entry.row) !== 0 || partitions.compare(row, shown) !== 0;
    entry.row = row;
    if (isMoved) {
      ranked.removeAt(from);
      entry.arrival = partitions.entryFor(row).arrival;
      to = ranked.insert(entry);
    }
    note?.(moving(from, to, end));
    changes.moved(ranked, from, shown, to, row);
  }

  /** Flink's Top-1 ignores a leader that gets worse, even one that still leads. */
  function startsDip(ranked: Ranked, entry: Entry, row: Row): boolean {
    if (partitions.compare(row, entry.row) <= 0 || ranked.countBefore(entry) >= end) return false;
    const next = ranked.at(end);
    return end === 1 || (next !== undefined && partitions.compare(row, next.row) >= 0);
  }

  function update(ranked: Ranked, entry: Entry, row: Row): void {
    if (!dip && startsDip(ranked, entry, row)) dip = { entry, best: entry.row, latest: row, shown: entry.row };
    if (dip && waitsOutDips && partitions.compare(row, dip.best) > 0) {
      holdRank(ranked, dip, row);
      return;
    }
    move(ranked, entry, row, waitsOutDips ? dip?.shown : undefined);
    if (dip && partitions.compare(row, dip.best) <= 0) dip = undefined;
  }

  function holdRank(ranked: Ranked, held: Dip, row: Row): void {
    const position = ranked.countBefore(held.entry);
    note?.(`keeps rank ${position + 1} for now, in case the next row raises it again`);
    held.latest = row;
    if (end === 1) return;
    changes.moved(ranked, position, held.shown, position, row);
    held.shown = row;
  }

  /** The row has not come back, so it has really fallen. */
  function settleDip(): void {
    if (!dip) return;
    const { entry, latest, shown } = dip;
    dip = undefined;
    if (!hasWarned) report(running.fallingRowDiffers(node.range, end));
    hasWarned = true;
    if (waitsOutDips) move(partitions.of(latest), entry, latest, shown);
  }

  /** A -D counts as an update too, as in Flink. The planner has made sure that the row comes back. */
  function onRow(_: RowKind, row: Row): void {
    const key = keyOf(row);
    const entry = entries.get(key);
    if (entry !== dip?.entry) settleDip();
    if (entry) update(partitions.of(row), entry, row);
    else add(partitions.of(row), key, row);
  }
  return { inputs: onRowsThenEnd(output, onRow, settleDip), inspect: (limit) => partitions.view(limit) };
}
