import type { Rank } from '../../../planner/physical.js';
import { SortedList } from '../../../sql/sorted-list.js';
import { isRetraction, type Row } from '../../../sql/values.js';
import { onRows } from '../../changelog.js';
import { type Entry, entryOrder } from '../../entries.js';
import { sameRow } from '../../keys.js';
import type { Operator, OperatorContext } from '../../operator.js';
import { wholeRowComparator } from '../../ordering.js';
import type { RankChanges } from './changes.js';
import { Partitions, type Ranked } from './partitions.js';
import { entering, leaving } from './reasons.js';

/** How many rows with one sort key are searched one by one. */
const SHORT_TIE = 16;

/** Any row may be retracted and any other move up, so it keeps them all. A -U and its +U are two separate events. */
export function retract(node: Rank, changes: RankChanges, { output, note }: OperatorContext): Operator {
  const { end } = node;
  const partitions = new Partitions(node);
  const contentOrder = entryOrder(wholeRowComparator(node.input.columns));
  /** The same entries ordered by all their columns, for each partition that has had a long tie. */
  const indexes = new WeakMap<Ranked, SortedList<Entry>>();

  function add(ranked: Ranked, row: Row): void {
    const entry = partitions.entryFor(row);
    const position = ranked.insert(entry);
    indexes.get(ranked)?.insert(entry);
    note?.(entering(position, end));
    changes.entered(ranked, position, row);
  }

  function remove(ranked: Ranked, row: Row): void {
    const position = positionOf(ranked, row);
    if (position < 0) note?.('dropped: no such row is held');
    else {
      const entry = ranked.removeAt(position);
      indexes.get(ranked)?.remove(entry);
      note?.(leaving(position, end));
      changes.left(ranked, position, row);
    }
    partitions.forgetLastIfEmpty();
  }

  /** Of the row's oldest copy, or -1. */
  function positionOf(ranked: Ranked, row: Row): number {
    const probe = { row, arrival: -1 };
    let index = indexes.get(ranked);
    if (!index) {
      const firstEqual = ranked.countBefore(probe);
      for (let position = firstEqual; position < firstEqual + SHORT_TIE; position++) {
        const entry = ranked.at(position);
        if (!entry) return -1;
        if (sameRow(entry.row, row)) return position;
      }
      index = new SortedList(contentOrder);
      for (const entry of ranked.slice()) index.insert(entry);
      indexes.set(ranked, index);
    }
    const oldest = index.at(index.countBefore(probe));
    return oldest && sameRow(oldest.row, row) ? ranked.countBefore(oldest) : -1;
  }

  return {
    inputs: onRows(output, (kind, row) => (isRetraction(kind) ? remove : add)(partitions.of(row), row)),
    inspect: (limit) => partitions.view(limit),
  };
}
