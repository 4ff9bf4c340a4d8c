import type { WindowDeduplicate } from '../../planner/physical.js';
import type { Row } from '../../sql/values.js';
import type { Operator, OperatorContext } from '../operator.js';
import { WindowClock } from './clock.js';
import { RowBuffer } from './row-buffer.js';
import { attachedPlacement, SeparateWindows } from './separate-windows.js';
import { watchForSharedEnds } from './session-ends.js';
import type { Contents } from './store.js';
import { closes, waitsFor, windowed } from './windowed.js';

/** Keeps one row for each window and key. A tie for first goes to the earlier arrival, and for last to the later. */
export function windowDeduplicate(node: WindowDeduplicate, context: OperatorContext): Operator {
  const { windowing, keep } = node;
  const clock = new WindowClock(windowing.timeType, context);
  const watch = watchForSharedEnds(node, node.key, context);
  const contents: Contents<Row | undefined> = {
    create: () => undefined,
    emit(kept, start, end) {
      context.note?.(closes(start, end));
      if (!kept) return;
      watch(kept);
      context.output.row('+I', kept);
    },
  };
  const store = new SeparateWindows(attachedPlacement(windowing, node.key), clock, contents, new RowBuffer());
  const timeOf = (row: Row): number => row[node.time.column] as number;
  return windowed(
    { windowing, clock, store },
    context,
    (pane, _, row) => {
      const kept = pane.content;
      if (kept && (keep === 'first' ? timeOf(row) >= timeOf(kept) : timeOf(row) < timeOf(kept))) {
        return context.note?.(`ignored: ${keep === 'first' ? 'not earlier' : 'earlier'} than the kept row`);
      }
      context.note?.(`${kept ? 'replaces the kept row' : 'the first of its key'}; ${waitsFor(pane)}`);
      pane.content = row;
    },
    { columns: node.input.columns, total: () => store.size, rowsOf: ({ content }) => (content ? [content] : []) },
  );
}
