import type { WindowTableFunction } from '../../planner/physical.js';
import type { WindowShape } from '../../planner/terms.js';
import type { Row, RowKind } from '../../sql/values.js';
import type { Operator, OperatorContext } from '../operator.js';
import { describeWindow, WindowClock } from './clock.js';
import { Sessions } from './sessions.js';
import { timedRows } from './store.js';
import { BOUNDARY_COLUMNS, closes, windowed } from './windowed.js';

interface Arrival {
  readonly kind: RowKind;
  readonly row: Row;
  readonly sequence: number;
}

/** Holds each row until its session has closed, since later rows may move the session's boundaries. */
export function sessionTableFunction(
  { windowing, input }: WindowTableFunction,
  { gap, partitionBy }: Extract<WindowShape, { kind: 'SESSION' }>,
  context: OperatorContext,
): Operator {
  const clock = new WindowClock(input.columns[windowing.time].type, context);
  let received = 0;
  let released = 0;
  const store = new Sessions<Arrival[]>(gap, timedRows(windowing.time, partitionBy, clock), clock, {
    create: () => [],
    merge(a, b) {
      const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
      for (const arrival of shorter) longer.push(arrival);
      return longer;
    },
    emit(arrivals, start, end) {
      context.note?.(closes(start, end));
      released += arrivals.length;
      arrivals.sort((a, b) => a.sequence - b.sequence);
      for (const { kind, row } of arrivals) context.output.row(kind, [...row, start, end, clock.windowTime(end)]);
    },
  });
  return windowed(
    { windowing, clock, store },
    context,
    (pane, kind, row) => {
      context.note?.(`waits in the session ${describeWindow(pane.start, pane.end)}, which may still grow`);
      pane.content.push({ kind, row, sequence: received++ });
    },
    {
      columns: [...input.columns, ...BOUNDARY_COLUMNS],
      total: () => received - released,
      rowsOf: ({ content, start, end }, limit) => content.slice(0, limit).map(({ row }) => [...row, start, end]),
    },
  );
}
