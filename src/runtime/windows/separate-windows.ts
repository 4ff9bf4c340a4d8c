import type { AttachedWindowing } from '../../planner/physical.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';
import { Timers } from '../timers.js';
import type { WindowClock } from './clock.js';
import type { RowBuffer } from './row-buffer.js';
import type { Contents, Pane, WindowStore } from './store.js';

/** Finds the one window of a row. */
export interface Placement {
  keyOf(row: Row): Key;
  endOf(row: Row): number | null;
  startOf(row: Row, end: number): number;
}

export function attachedPlacement({ shape, start, end }: AttachedWindowing, key: readonly ColumnIndex[]): Placement {
  return {
    // Only a session's end does not settle its start.
    keyOf: keySelector(shape.kind === 'SESSION' ? [...key, start] : key),
    endOf: (row) => row[end] as number | null,
    startOf: (row) => row[start] as number,
  };
}

/** Windows that share no rows: those of TUMBLE, and those that the rows already carry. */
export class SeparateWindows<Content> implements WindowStore<Content> {
  size = 0;
  private readonly byEnd = new Map<number, Map<Key, Pane<Content>>>();
  private readonly timers = new Timers<Pane<Content>>();
  private watermark = -Infinity;

  constructor(
    private readonly placement: Placement,
    private readonly clock: WindowClock,
    private readonly contents: Contents<Content>,
    /** Without one, a timer is set as its pane opens. */
    private readonly buffer?: RowBuffer,
  ) {}

  paneFor(row: Row, placement = this.placement): Pane<Content> | 'late' | 'no window' {
    const end = placement.endOf(row);
    if (end === null) return 'no window';
    const closing = this.clock.closesAt(end);
    if (closing <= this.watermark && !this.clock.isProcessingTime) {
      this.buffer?.arrivedLate();
      return 'late';
    }
    this.buffer?.arrived(closing);
    let panes = this.byEnd.get(end);
    if (!panes) {
      panes = new Map();
      this.byEnd.set(end, panes);
    }
    const key = placement.keyOf(row);
    let pane = panes.get(key);
    if (!pane) {
      pane = { key, start: placement.startOf(row, end), end, content: this.contents.create(row) };
      panes.set(key, pane);
      this.size++;
      this.await(pane, closing);
    }
    return pane;
  }

  advance(watermark: number): void {
    this.watermark = watermark;
    this.buffer?.advance(watermark);
    this.timers.fire(watermark, this.close);
  }

  *panes(): Iterable<Pane<Content>> {
    for (const panes of this.byEnd.values()) yield* panes.values();
  }

  private await(pane: Pane<Content>, closing: number): void {
    if (this.buffer) this.buffer.defer(() => this.timers.add(closing, pane));
    else this.timers.add(closing, pane);
  }

  private readonly close = ({ key, start, end, content }: Pane<Content>): void => {
    const panes = this.byEnd.get(end);
    if (panes?.size === 1) this.byEnd.delete(end);
    else panes?.delete(key);
    this.size--;
    this.contents.emit(content, start, end);
  };
}
