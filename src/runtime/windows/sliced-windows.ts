import { SortedList } from '../../sql/sorted-list.js';
import type { Row } from '../../sql/values.js';
import type { Key } from '../keys.js';
import { Timers } from '../timers.js';
import type { WindowClock } from './clock.js';
import { type AlignedShape, type Grid, gridOf } from './grid.js';
import type { RowBuffer } from './row-buffer.js';
import { byEnd, endingAt, type MergingContents, type Pane, type TimedRows, type WindowStore } from './store.js';

interface KeySlices<Content> {
  readonly key: Key;
  /** Any row of the key. */
  readonly row: Row;
  readonly slices: SortedList<Pane<Content>>;
  /** The ends of the windows that have a timer. */
  readonly awaited: Set<number>;
}

interface KeyWindow<Content> {
  readonly state: KeySlices<Content>;
  readonly end: number;
}

/** Overlapping windows, those of HOP and CUMULATE. A row goes into one slice, and a closing window merges its slices. */
export class SlicedWindows<Content> implements WindowStore<Content> {
  size = 0;
  private readonly grid: Grid;
  private readonly keys = new Map<Key, KeySlices<Content>>();
  private readonly timers = new Timers<KeyWindow<Content>>();
  private watermark = -Infinity;

  constructor(
    private readonly shape: AlignedShape,
    private readonly rows: TimedRows,
    private readonly clock: WindowClock,
    private readonly contents: MergingContents<Content>,
    /** The legacy operator has none, and awaits all of a row's windows at once. Otherwise each awaits the next. */
    private readonly buffer?: RowBuffer,
  ) {
    this.grid = gridOf(shape);
  }

  paneFor(row: Row): Pane<Content> | 'late' | 'no window' {
    const { grid, clock } = this;
    const time = this.rows.timeOf(row);
    if (time === null) return 'no window';
    const firstEnd = grid.firstEnd(time);
    const lastEnd = grid.lastEnd(time);
    if (firstEnd > lastEnd) return 'no window';
    let openEnd = firstEnd;
    while (openEnd <= lastEnd && clock.closesAt(openEnd) <= this.watermark) openEnd += grid.stride;
    if (openEnd > lastEnd) {
      this.buffer?.arrivedLate();
      return 'late';
    }
    this.buffer?.arrived(clock.closesAt(openEnd));

    const state = this.stateOf(row);
    // A late row of a CUMULATE joins the total of the steps that have closed.
    const end = this.shape.kind === 'CUMULATE' && openEnd > firstEnd ? openEnd - grid.stride : grid.sliceEnd(time);
    const found = sliceEndingAt(state, end);
    if (found) return found;
    if (!this.buffer) for (let next = lastEnd; next >= openEnd; next -= grid.stride) this.await(state, next);
    else if (openEnd > firstEnd) this.await(state, openEnd);
    else this.buffer.defer(() => this.await(state, openEnd));
    const slice = { key: state.key, start: end - grid.sliceSize, end, content: this.contents.create(row) };
    state.slices.insert(slice);
    this.size++;
    return slice;
  }

  advance(watermark: number): void {
    this.watermark = watermark;
    this.buffer?.advance(watermark);
    this.timers.fire(watermark, this.close);
  }

  *panes(): Iterable<Pane<Content>> {
    for (const { slices } of this.keys.values()) yield* slices.slice();
  }

  private stateOf(row: Row): KeySlices<Content> {
    const key = this.rows.keyOf(row);
    let state = this.keys.get(key);
    if (!state) {
      state = { key, row, slices: new SortedList<Pane<Content>>(byEnd), awaited: new Set() };
      this.keys.set(key, state);
    }
    return state;
  }

  private await(state: KeySlices<Content>, end: number): void {
    if (state.awaited.has(end)) return;
    state.awaited.add(end);
    this.timers.add(this.clock.closesAt(end), { state, end });
  }

  private readonly close = ({ state, end }: KeyWindow<Content>): void => {
    state.awaited.delete(end);
    // Slices are dropped with their last window, so none lies before this one.
    const slices = state.slices.slice(0, state.slices.countUpTo(endingAt(end)));
    if (slices.length > 0) {
      if (this.shape.kind === 'CUMULATE') this.closeStep(state, slices, end);
      else this.closeHop(state, slices, end);
    }
    if (state.slices.size === 0 && state.awaited.size === 0) this.keys.delete(state.key);
  };

  private closeHop(state: KeySlices<Content>, slices: Pane<Content>[], end: number): void {
    const start = this.grid.startOf(end);
    const nextStart = start + this.grid.stride;
    for (const slice of slices) if (slice.start < nextStart) this.drop(state, 0);
    if (this.buffer) {
      this.await(state, end + this.grid.stride);
      // Flink merges the latest slice first, which shows in LISTAGG.
      slices.reverse();
    }
    let content = this.contents.create(state.row);
    for (const slice of slices) content = this.contents.merge(content, slice.content);
    this.contents.emit(content, start, end);
  }

  /** Folds the closed steps into one slice, so that a step costs the same however many came before it. */
  private closeStep(state: KeySlices<Content>, [total, ...later]: Pane<Content>[], end: number): void {
    for (const slice of later) {
      total.content = this.contents.merge(total.content, slice.content);
      this.drop(state, 1);
    }
    total.start = this.grid.startOf(end);
    total.end = end;
    if (end < this.grid.lastEnd(total.start)) this.await(state, end + this.grid.stride);
    else this.drop(state, 0);
    this.contents.emit(total.content, total.start, end);
  }

  private drop(state: KeySlices<Content>, position: number): void {
    state.slices.removeAt(position);
    this.size--;
  }
}

function sliceEndingAt<Content>({ slices }: KeySlices<Content>, end: number): Pane<Content> | undefined {
  const latest = slices.at(slices.size - 1);
  const slice = latest && latest.end > end ? slices.at(slices.countBefore(endingAt(end))) : latest;
  return slice?.end === end ? slice : undefined;
}
