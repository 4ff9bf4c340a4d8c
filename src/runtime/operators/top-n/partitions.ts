import type { Rank } from '../../../planner/physical.js';
import { SortedList } from '../../../sql/sorted-list.js';
import { BIGINT } from '../../../sql/types.js';
import type { Row } from '../../../sql/values.js';
import { type Entry, entryOrder } from '../../entries.js';
import { type Key, keySelector } from '../../keys.js';
import type { StateView } from '../../observer.js';
import { type RowComparator, rowComparator } from '../../ordering.js';
import { keyedView } from '../../state-view.js';

/** One partition, best first. A row's rank is its position plus one. */
export type Ranked = SortedList<Entry>;

/** The state that every Top-N strategy keeps. */
export class Partitions {
  readonly compare: RowComparator;
  private readonly order: (a: Entry, b: Entry) => number;
  private readonly keyOf: (row: Row) => Key;
  private readonly byKey = new Map<Key, Ranked>();
  private lastKey: Key | undefined;
  private last: Ranked | undefined;
  /** How many rows a view counts in the partitions other than `last`. */
  private othersShown = 0;
  private arrivals = 0;

  /** A view shows each partition down to rank `depth`. */
  constructor(
    private readonly node: Rank,
    private readonly depth = Infinity,
  ) {
    this.compare = rowComparator(node.orderBy, node.input.columns);
    this.order = entryOrder(this.compare);
    this.keyOf = keySelector(node.partitionBy);
  }

  /** The row's partition, made if need be. Only the one last asked for may be changed. */
  of(row: Row): Ranked {
    this.lastKey = this.keyOf(row);
    let ranked = this.byKey.get(this.lastKey);
    if (!ranked) {
      ranked = new SortedList(this.order);
      this.byKey.set(this.lastKey, ranked);
    }
    this.othersShown += this.shown(this.last) - this.shown(ranked);
    this.last = ranked;
    return ranked;
  }

  forgetLastIfEmpty(): void {
    if (this.lastKey !== undefined && this.last?.size === 0) this.byKey.delete(this.lastKey);
  }

  /** An entry that goes behind all its equals. */
  entryFor(row: Row): Entry {
    return { row, arrival: this.arrivals++ };
  }

  all(): Ranked[] {
    return [...this.byKey.values()];
  }

  view(limit: number): StateView {
    const columns = [...this.node.input.columns, { name: '(rank)', type: BIGINT }];
    const total = this.othersShown + this.shown(this.last);
    return keyedView(this.byKey, this.lastKey, { columns, total, limit }, (ranked, room) =>
      ranked.slice(0, Math.min(room, this.depth)).map(({ row }, position) => [...row, position + 1]),
    );
  }

  private shown(ranked: Ranked | undefined): number {
    return ranked ? Math.min(ranked.size, this.depth) : 0;
  }
}
