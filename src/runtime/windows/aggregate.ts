import { hasLocalHalf } from '../../planner/explain/labels/window-aggregates.js';
import type { WindowAggregate } from '../../planner/physical.js';
import { isApproximate } from '../../sql/types.js';
import { isRetraction, type Row } from '../../sql/values.js';
import { Accumulators, type AggregateState } from '../accumulators.js';
import { pick } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { nextClosingOf, storeFor } from './aggregate-store.js';
import { describeWindow, WindowClock } from './clock.js';
import { RowBuffer } from './row-buffer.js';
import { BOUNDARY_COLUMNS, closes, windowed } from './windowed.js';

interface Group {
  readonly key: Row;
  state: AggregateState;
  /** The rows that came before the buffer's flush number `flushes`, if they are summed apart from `state`. */
  flushed: AggregateState | undefined;
  flushes: number;
  /** Rows added less rows retracted. */
  count: number;
}

/** Emits each group of a window once, when the watermark closes the window. */
export function windowAggregate(node: WindowAggregate, context: OperatorContext): Operator {
  const { windowing, groupBy, input } = node;
  const clock = new WindowClock('time' in windowing ? input.columns[windowing.time].type : windowing.timeType, context);
  const accumulators = new Accumulators(node.calls, input.columns);
  const hasTwoPhases = context.mode === 'streaming' && hasLocalHalf(node);
  const buffer = node.legacy ? undefined : new RowBuffer(hasTwoPhases ? nextClosingOf(node, clock) : undefined);
  // Flink adds up each flush by itself, which shows only in the last digits of a floating-point sum.
  const sumsByFlush =
    hasTwoPhases &&
    node.calls.some((call) => isApproximate(call.type)) &&
    !node.calls.some((call) => call.retracts || call.distinct);

  function totalOf({ flushed, state }: Group): AggregateState {
    if (!flushed) return state;
    const total = accumulators.create();
    accumulators.merge(total, flushed);
    accumulators.merge(total, state);
    return total;
  }

  const store = storeFor<Group>(node, clock, buffer, {
    create: (row) => ({
      key: pick(row, groupBy),
      state: accumulators.create(),
      flushed: undefined,
      flushes: buffer?.flushes ?? 0,
      count: 0,
    }),
    merge(group, later) {
      const state = totalOf(group);
      accumulators.merge(state, totalOf(later));
      return { ...group, state, flushed: undefined, count: group.count + later.count };
    },
    emit(group, start, end) {
      const { key, count } = group;
      context.note?.(count > 0 ? closes(start, end) : `${closes(start, end)}, whose rows were all retracted`);
      if (count <= 0) return;
      const row = accumulators.results(totalOf(group), key);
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
      if (sumsByFlush && buffer && group.flushes !== buffer.flushes) {
        group.flushed = totalOf(group);
        group.state = accumulators.create();
        group.flushes = buffer.flushes;
      }
      if (retracts) accumulators.retract(group.state, row);
      else accumulators.add(group.state, row);
      group.count += retracts ? -1 : 1;
    },
    {
      columns: [...node.columns.slice(0, groupBy.length + node.calls.length), ...BOUNDARY_COLUMNS],
      total: () => store.size,
      rowsOf: ({ content, start, end }) => [[...accumulators.results(totalOf(content), content.key), start, end]],
    },
  );
}

function spanName({ windowing }: WindowAggregate): string {
  if (windowing.shape.kind === 'SESSION') return 'the session';
  return 'time' in windowing && windowing.shape.kind !== 'TUMBLE' ? 'each open window that covers' : 'the window';
}
