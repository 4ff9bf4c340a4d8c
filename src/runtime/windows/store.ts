import type { ColumnIndex } from '../../sql/types.js';
import type { ExactInteger, Row } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';
import type { WindowClock } from './clock.js';

/** What one key has gathered over one span of local time. */
export interface Pane<Content> {
  readonly key: Key;
  start: number;
  end: number;
  content: Content;
}

export function byEnd(a: Pane<unknown>, b: Pane<unknown>): number {
  return a.end - b.end;
}

/** Stands for a pane in the search of a list that is sorted `byEnd`. */
export function endingAt<Content>(end: number): Pane<Content> {
  return { end } as Pane<Content>;
}

/** Reads the rows of an input whose windows are yet to be assigned. */
export interface TimedRows {
  keyOf(row: Row): Key;
  /** A local time. Only in batch mode can it be NULL. */
  timeOf(row: Row): number | null;
}

export function timedRows(time: ColumnIndex, key: readonly ColumnIndex[], clock: WindowClock): TimedRows {
  return {
    keyOf: keySelector(key),
    timeOf: (row) => (row[time] === null ? null : clock.localTime(row[time] as ExactInteger)),
  };
}

/** What an operator keeps in a window, and what it makes of it. */
export interface Contents<Content> {
  /** An empty content for the key of this row. */
  create(row: Row): Content;
  emit(content: Content, start: number, end: number): void;
}

export interface MergingContents<Content> extends Contents<Content> {
  /** May change `content`. */
  merge(content: Content, later: Content): Content;
}

/** Holds the windows that the watermark has not closed. */
export interface WindowStore<Content> {
  /** Where the row belongs, or why it belongs nowhere. */
  paneFor(row: Row): Pane<Content> | 'late' | 'no window';
  /** Emits and forgets the windows that this watermark closes. */
  advance(watermark: number): void;
  panes(): Iterable<Pane<Content>>;
  /** The number of panes. */
  readonly size: number;
}
