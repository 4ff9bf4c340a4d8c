import type { WindowTableFunction } from '../../planner/physical.js';
import { onRows } from '../changelog.js';
import type { Operator, OperatorContext } from '../operator.js';
import { describeWindow, WindowClock } from './clock.js';
import { gridOf } from './grid.js';
import { sessionTableFunction } from './session-table-function.js';
import { timedRows } from './store.js';
import { turnAway } from './windowed.js';

/** Emits each row at once, with each of its windows. It keeps nothing, so no row is late. */
export function windowTableFunction(node: WindowTableFunction, context: OperatorContext): Operator {
  const { shape, time } = node.windowing;
  if (shape.kind === 'SESSION') return sessionTableFunction(node, shape, context);
  const { output } = context;
  const clock = new WindowClock(node.input.columns[time].type, context);
  const { timeOf } = timedRows(time, [], clock);
  const grid = gridOf(shape);
  const latestFirst = shape.kind === 'HOP';
  return {
    inputs: onRows(output, (kind, row) => {
      const local = timeOf(row);
      if (local === null) return turnAway(row, 'no window', context);
      const firstEnd = grid.firstEnd(local);
      const lastEnd = grid.lastEnd(local);
      if (firstEnd > lastEnd) return turnAway(row, 'no window', context);
      for (let step = 0; step <= lastEnd - firstEnd; step += grid.stride) {
        const end = latestFirst ? lastEnd - step : firstEnd + step;
        const start = grid.startOf(end);
        context.note?.(`lies in the window ${describeWindow(start, end)}`);
        output.row(kind, [...row, start, end, clock.windowTime(end)]);
      }
    }),
  };
}
