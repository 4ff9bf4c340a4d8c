import type { WindowAggregate } from '../../planner/physical.js';
import type { WindowClock } from './clock.js';
import { gridOf } from './grid.js';
import type { RowBuffer } from './row-buffer.js';
import { attachedPlacement, type Placement, SeparateWindows } from './separate-windows.js';
import { Sessions } from './sessions.js';
import { SlicedWindows } from './sliced-windows.js';
import { type MergingContents, timedRows, type WindowStore } from './store.js';

/** A SESSION is a window aggregate only when it is grouped by its own partition columns. */
export function storeFor<Content>(
  { windowing, groupBy }: WindowAggregate,
  clock: WindowClock,
  buffer: RowBuffer | undefined,
  contents: MergingContents<Content>,
): WindowStore<Content> {
  if (!('time' in windowing)) {
    return new SeparateWindows(attachedPlacement(windowing, groupBy), clock, contents, buffer);
  }
  const { shape } = windowing;
  const rows = timedRows(windowing.time, groupBy, clock);
  if (shape.kind === 'SESSION') return new Sessions(shape.gap, rows, clock, contents);
  if (shape.kind !== 'TUMBLE') return new SlicedWindows(shape, rows, clock, contents, buffer);
  const grid = gridOf(shape);
  const placement: Placement = {
    keyOf: rows.keyOf,
    endOf(row) {
      const time = rows.timeOf(row);
      return time === null ? null : grid.lastEnd(time);
    },
    startOf: (_, end) => grid.startOf(end),
  };
  return new SeparateWindows(placement, clock, contents, buffer);
}

export function nextClosingOf(
  { windowing: { shape } }: WindowAggregate,
  clock: WindowClock,
): ((watermark: number) => number) | undefined {
  if (shape.kind === 'SESSION') return undefined;
  const grid = gridOf(shape);
  return (watermark) => clock.closesAt(grid.sliceEnd(clock.localTime(watermark + 1)));
}
