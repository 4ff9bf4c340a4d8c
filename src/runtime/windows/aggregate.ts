import type { WindowAggregate } from '../../planner/physical.js';
import { isRetraction, type Row } from '../../sql/values.js';
import { Accumulators, type AggregateState } from '../accumulators.js';
import { pick } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { describeWindow, WindowClock } from './clock.js';
import { gridOf } from './grid.js';
import { attachedPlacement, type Placement, SeparateWindows } from './separate-windows.js';
import { Sessions } from './sessions.js';
import { SlicedWindows } from './sliced-windows.js';
import { type MergingContents, timedRows, type WindowStore } from './store.js';
import { BOUNDARY_COLUMNS, closes, windowed } from './windowed.js';

interface Group {
  readonly key: Row;
  readonly state: AggregateState;
  /** Rows added less rows retracted. */
  count: number;
}

/** Emits each group of a window once, when the watermark closes the window. */
export function windowAggregate(node: WindowAggregate, context: OperatorContext): Operator {
  const { windowing, groupBy, input } = node;
  const clock = new WindowClock('time' in windowing ? input.columns[windowing.time].type : windowing.timeType, context);
  const accumulators = new Accumulators(node.calls, input.columns);
  const store = storeFor<Group>(node, clock, {
    create: (row) => ({ key: pick(row, groupBy), state: accumulators.create(), count: 0 }),
    merge(group, later) {
      accumulators.merge(group.state, later.state);
      group.count += later.count;
      return group;
    },
    emit({ key, state, count }, start, end) {
      context.note?.(count > 0 ? closes(start, end) : `${closes(start, end)}, whose rows were all retracted`);
      if (count <= 0) return;
      const row = accumulators.results(state, key);
      for (const property of node.properties) {
        if (property === 'start' || property === 'end') row.push(property === 'start' ? start : end);
        else row.push(property === 'rowtime' ? clock.windowTime(end) : context.now());
      }
      context.output.row('+I', row);
    },
  });
  const span = spanName(node);
  return windowed(
    { windowing, clock, store },
    context,
    ({ content: group, start, end }, kind, row) => {
      const retracts = isRetraction(kind);
      context.note?.(`${retracts ? 'taken out of' : 'counted in'} ${span} ${describeWindow(start, end)}`);
      if (retracts) accumulators.retract(group.state, row);
      else accumulators.add(group.state, row);
      group.count += retracts ? -1 : 1;
    },
    {
      columns: [...node.columns.slice(0, groupBy.length + node.calls.length), ...BOUNDARY_COLUMNS],
      total: () => store.size,
      rowsOf: ({ content, start, end }) => [[...accumulators.results(content.state, content.key), start, end]],
    },
  );
}

function storeFor<Content>(
  { windowing, groupBy, legacy }: WindowAggregate,
  clock: WindowClock,
  contents: MergingContents<Content>,
): WindowStore<Content> {
  const setsTimers = legacy ? 'on arrival' : 'deferred';
  if (!('time' in windowing)) {
    return new SeparateWindows(attachedPlacement(windowing, groupBy), clock, contents, setsTimers);
  }
  const { shape } = windowing;
  const rows = timedRows(windowing.time, groupBy, clock);
  if (shape.kind === 'SESSION') return new Sessions(shape.gap, rows, clock, contents);
  if (shape.kind !== 'TUMBLE') return new SlicedWindows(shape, rows, clock, contents, legacy);
  const grid = gridOf(shape);
  const placement: Placement = {
    keyOf: rows.keyOf,
    endOf(row) {
      const time = rows.timeOf(row);
      return time === null ? null : grid.lastEnd(time);
    },
    startOf: (_, end) => grid.startOf(end),
  };
  return new SeparateWindows(placement, clock, contents, setsTimers);
}

function spanName({ windowing }: WindowAggregate): string {
  if (windowing.shape.kind === 'SESSION') return 'the session';
  return 'time' in windowing && windowing.shape.kind !== 'TUMBLE' ? 'each open window that covers' : 'the window';
}
