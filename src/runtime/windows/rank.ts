import type { WindowRank } from '../../planner/physical.js';
import { SortedList } from '../../sql/sorted-list.js';
import type { Row } from '../../sql/values.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rowComparator } from '../ordering.js';
import { WindowClock } from './clock.js';
import { RowBuffer } from './row-buffer.js';
import { attachedPlacement, SeparateWindows } from './separate-windows.js';
import { watchForSharedEnds } from './session-ends.js';
import type { Contents } from './store.js';
import { closes, waitsFor, windowed } from './windowed.js';

/** Keeps the best rows of each window and key, and emits them in rank order when the window closes. */
export function windowRank(node: WindowRank, context: OperatorContext): Operator {
  const { windowing, input } = node;
  const clock = new WindowClock(windowing.timeType, context);
  const compare = rowComparator(node.orderBy, input.columns);
  let held = 0;
  const watch = watchForSharedEnds(node, node.partitionBy, context);
  const contents: Contents<SortedList<Row>> = {
    create: () => new SortedList(compare),
    emit(best, start, end) {
      context.note?.(closes(start, end));
      held -= best.size;
      best.slice(0, 1).forEach(watch);
      let rank = Math.max(node.start, 1);
      for (const row of best.slice(rank - 1)) context.output.row('+I', node.outputsRank ? [...row, rank++] : row);
    },
  };
  const store = new SeparateWindows(attachedPlacement(windowing, node.partitionBy), clock, contents, new RowBuffer());
  return windowed(
    { windowing, clock, store },
    context,
    (pane, _, row) => {
      const best = pane.content;
      const last = best.at(node.end - 1);
      if (last && compare(row, last) >= 0) return context.note?.(`outside the top ${node.end} of its window`);
      const position = best.insert(row);
      if (last) best.removeAt(node.end);
      else held++;
      context.note?.(`ranks ${position + 1} so far; ${waitsFor(pane)}`);
    },
    { columns: input.columns, total: () => held, rowsOf: ({ content }, limit) => content.slice(0, limit) },
  );
}
