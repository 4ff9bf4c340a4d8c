import { timeOperators } from '../../diagnostics/time-operators.js';
import type { OverAggregate } from '../../planner/physical.js';
import type { Row } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { keyedView } from '../state-view.js';
import { Timers } from '../timers.js';
import { compileWindow, Partition } from './partition.js';

interface KeyState {
  readonly key: Key;
  readonly partition: Partition;
  /** The rows that wait at each time that has a timer. */
  readonly waiting: Map<number, Row[]>;
  /** The time of its last timer: that of the last row emitted, or an expiry that was put off. */
  lastReached: number;
  /** When all its rows will have left a RANGE frame. */
  expiry: number;
}

/** Holds each row until the watermark reaches its time, so that a partition's rows are computed in time order. */
export function rowtimeOver(node: OverAggregate, context: OperatorContext): Operator {
  const { output } = context;
  const [window] = node.windows;
  const { columns } = node.input;
  const compiled = compileWindow(window, columns, 'streaming');
  const keyOf = keySelector(window.partitionBy);
  const [{ column: timeColumn }] = window.orderBy;
  const { unit, from } = window.frame;
  const span = unit === 'RANGE' && from.distance ? Number(from.distance.value) : undefined;
  const states = new Map<Key, KeyState>();
  const timers = new Timers<KeyState>();
  const emit = (row: Row): void => output.row('+I', row);
  let unreportedLag = window.functions.find((call) => call.name === 'LAG');
  let watermark = -Infinity;
  let lastKey: Key | undefined;
  let total = 0;

  function waitingAt(state: KeyState, time: number): Row[] {
    let rows = state.waiting.get(time);
    if (!rows) {
      rows = [];
      state.waiting.set(time, rows);
      timers.add(time, state);
    }
    return rows;
  }

  function receive(row: Row): void {
    const time = row[timeColumn] as number;
    const key = keyOf(row);
    let state = states.get(key);
    // A sliding frame takes a row behind the watermark, as long as its partition has not got that far.
    if (time <= (compiled.slides ? (state?.lastReached ?? -Infinity) : watermark)) {
      context.note?.('dropped: late');
      context.droppedLate(row);
      return;
    }
    if (!state) {
      state = {
        key,
        partition: new Partition(compiled),
        waiting: new Map(),
        lastReached: -Infinity,
        expiry: -Infinity,
      };
      states.set(key, state);
    }
    context.note?.('waits for the watermark');
    lastKey = key;
    total++;
    waitingAt(state, time).push(row);
    // Flink waits half a frame longer, so as to set fewer timers. Its timers decide the order of equal times.
    if (span !== undefined && state.expiry <= time + span) {
      state.expiry = time + Math.floor(span * 1.5) + 1;
      waitingAt(state, state.expiry);
    }
  }

  function release(state: KeyState, time: number): void {
    const rows = state.waiting.get(time) ?? [];
    state.waiting.delete(time);
    total -= state.partition.held + rows.length;
    if (time === state.expiry) {
      states.delete(state.key);
      return;
    }
    state.lastReached = time;
    if (rows.length > 1 && unreportedLag) {
      context.report(timeOperators.lagOverEqualTimes(unreportedLag.range ?? node.range));
      unreportedLag = undefined;
    }
    if (rows.length > 0) {
      context.note?.(
        rows.length === 1
          ? 'the watermark has reached a row'
          : `the watermark has reached ${rows.length} rows of one time`,
      );
      state.partition.extend(rows, emit);
    }
    total += state.partition.held;
  }

  const rowsOf = ({ partition, waiting }: KeyState, limit: number): Row[] => {
    const rows = partition.heldRows(limit);
    for (const peers of waiting.values()) {
      if (rows.length >= limit) break;
      rows.push(...peers.slice(0, limit));
    }
    return rows;
  };
  return {
    inputs: [
      {
        row: (_, row) => receive(row),
        watermark(time) {
          watermark = time;
          timers.fire(time, release);
          output.watermark(time);
        },
      },
    ],
    inspect: (limit) => keyedView(states, lastKey, { columns, total, limit }, rowsOf),
  };
}
