import type { Deduplicate } from '../../planner/physical.js';
import { type Column, STRING } from '../../sql/types.js';
import type { Row, RowKind } from '../../sql/values.js';
import { onRows } from '../changelog.js';
import { type Key, keySelector } from '../keys.js';
import type { StateView } from '../observer.js';
import type { Operator, OperatorContext } from '../operator.js';
import { keyedView } from '../state-view.js';
import { type Timer, Timers } from '../timers.js';
import { keepOne } from './keep-one.js';

const ALREADY_EMITTED = 'dropped: its key already has a first row';

export function deduplicate(node: Deduplicate, context: OperatorContext): Operator {
  if (node.keep === 'last') return lastRow(node, context);
  return node.order === 'rowtime' ? firstRowByRowtime(node, context) : firstRowToArrive(node, context);
}

/** By processing time Flink skips a resend that comes in the same millisecond; here each counts, so that runs repeat. */
function lastRow(node: Deduplicate, context: OperatorContext): Operator {
  const time = node.time.column;
  const isNoOlder = (row: Row, kept: Row): boolean => (row[time] as number) >= (kept[time] as number);
  const replaces = node.order === 'rowtime' ? isNoOlder : (): boolean => true;
  return keepOne({ ...node, replaces, refusal: 'dropped: older than the kept row' }, context);
}

function firstRowToArrive(node: Deduplicate, { output, note }: OperatorContext): Operator {
  const keyOf = keySelector(node.key);
  const keys = new FirstRows(node, note !== undefined);
  return {
    inputs: onRows(output, (_, row) => {
      const key = keyOf(row);
      if (keys.touch(key) !== undefined) return note?.(ALREADY_EMITTED);
      note?.('first row of its key');
      keys.markEmitted(key, row);
      output.row('+I', row);
    }),
    inspect: (limit) => keys.view(limit),
  };
}

/** A key's earliest row waits until the watermark shows that no earlier one will come. */
function firstRowByRowtime(node: Deduplicate, { output, note, droppedLate }: OperatorContext): Operator {
  const keyOf = keySelector(node.key);
  const keys = new FirstRows(node, note !== undefined);
  const timers = new Timers<Row>();
  let lastWatermark = -Infinity;

  function row(_: RowKind, input: Row): void {
    const key = keyOf(input);
    const time = input[node.time.column] as number;
    const state = keys.touch(key);
    if (state !== undefined && !isWaiting(state)) note?.(ALREADY_EMITTED);
    else if (time < lastWatermark) {
      note?.('dropped: late');
      droppedLate(input);
    } else if (state && time >= state.time) note?.('dropped: no earlier than the waiting row');
    else {
      note?.(state ? 'replaces the waiting row, and waits for the watermark' : 'waits for the watermark');
      if (state) timers.remove(state);
      keys.states.set(key, timers.add(time, input));
    }
  }
  function release(first: Row): void {
    note?.('the watermark has reached the waiting row');
    keys.markEmitted(keyOf(first), first);
    output.row('+I', first);
  }
  function watermark(time: number): void {
    lastWatermark = time;
    timers.fire(time, release);
    output.watermark(time);
  }
  return { inputs: [{ row, watermark }], inspect: (limit) => keys.view(limit) };
}

/** A timer that holds the waiting row, or the row that was emitted. */
type FirstRow = Timer<Row> | Row;

const FORGOTTEN: Row = [];

function isWaiting(state: FirstRow): state is Timer<Row> {
  return !Array.isArray(state);
}

/** Only the key of an emitted row is needed, so the row itself is kept only for an observer. */
class FirstRows {
  readonly states = new Map<Key, FirstRow>();
  private lastKey: Key | undefined;

  constructor(
    private readonly node: Deduplicate,
    private readonly observed: boolean,
  ) {}

  touch(key: Key): FirstRow | undefined {
    this.lastKey = key;
    return this.states.get(key);
  }

  markEmitted(key: Key, row: Row): void {
    this.states.set(key, this.observed ? row : FORGOTTEN);
  }

  view(limit: number): StateView {
    const columns: Column[] = [...this.node.columns, { name: '(state)', type: STRING }];
    return keyedView(this.states, this.lastKey, { columns, total: this.states.size, limit }, (state) => [
      isWaiting(state) ? [...state.payload, 'waiting'] : [...state, 'emitted'],
    ]);
  }
}
