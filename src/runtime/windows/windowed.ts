import type { AttachedWindowing, TimeWindowing } from '../../planner/physical.js';
import { type Column, TIMESTAMP_3 } from '../../sql/types.js';
import type { Row, RowKind } from '../../sql/values.js';
import type { Key } from '../keys.js';
import type { StateView } from '../observer.js';
import type { Operator, OperatorContext } from '../operator.js';
import { describeWindow, type WindowClock } from './clock.js';
import type { Pane, WindowStore } from './store.js';

export const BOUNDARY_COLUMNS: readonly Column[] = [
  { name: 'window_start', type: TIMESTAMP_3 },
  { name: 'window_end', type: TIMESTAMP_3 },
];

/** How an operator's panes look to an observer. */
export interface PanePicture<Content> {
  readonly columns: readonly Column[];
  total(): number;
  rowsOf(pane: Pane<Content>, limit: number): readonly Row[];
}

/** An operator that puts each row into a pane of `store`, and emits only as windows close. */
export function windowed<Content>(
  {
    windowing,
    clock,
    store,
  }: { windowing: TimeWindowing | AttachedWindowing; clock: WindowClock; store: WindowStore<Content> },
  context: OperatorContext,
  add: (pane: Pane<Content>, kind: RowKind, row: Row) => void,
  picture: PanePicture<Content>,
): Operator {
  let lastKey: Key | undefined;
  // Processing time has no watermarks: a row's arrival shows that the clock has passed all earlier times.
  const arrivalOf = (row: Row): number =>
    'time' in windowing
      ? (row[windowing.time] as number)
      : Math.min(context.now(), clock.closesAt(row[windowing.end] as number));
  return {
    inputs: [
      {
        row(kind, row) {
          if (clock.isProcessingTime) store.advance(arrivalOf(row) - 1);
          const pane = store.paneFor(row);
          if (typeof pane === 'string') return turnAway(row, pane, context);
          lastKey = pane.key;
          add(pane, kind, row);
        },
        watermark(time) {
          if (!clock.isProcessingTime || time === Infinity) store.advance(time);
          context.output.watermark(time);
        },
      },
    ],
    inspect: (limit) => paneView(store, lastKey, picture, limit),
  };
}

export function turnAway(row: Row, reason: 'late' | 'no window', context: OperatorContext): void {
  context.note?.(reason === 'late' ? 'dropped: late, its window has closed' : 'dropped: in no window');
  if (reason === 'late') context.droppedLate(row);
}

export function waitsFor({ start, end }: Pane<unknown>): string {
  return `waits for the window ${describeWindow(start, end)} to close`;
}

export function closes(start: number, end: number): string {
  return `closes the window ${describeWindow(start, end)}`;
}

/** How many panes `paneView` searches for those of the last key, so that a picture costs little however large the state. */
const SEARCHED_PANES = 1000;

export function paneView<Content>(
  store: WindowStore<Content>,
  lastKey: Key | undefined,
  { columns, total, rowsOf }: PanePicture<Content>,
  limit: number,
): StateView {
  const touched: Pane<Content>[] = [];
  const others: Pane<Content>[] = [];
  for (const pane of store.panes()) {
    (pane.key === lastKey ? touched : others).push(pane);
    if (touched.length + others.length >= Math.max(limit, SEARCHED_PANES)) break;
  }
  const rows: Row[] = [];
  for (const pane of [...touched, ...others]) {
    if (rows.length >= limit) break;
    for (const row of rowsOf(pane, limit - rows.length)) rows.push(row);
  }
  return { columns, rows: rows.slice(0, limit), total: total() };
}
