import type { OverAggregate } from '../../planner/physical.js';
import { SortedList } from '../../sql/sorted-list.js';
import { isRetraction, type Row, type RowKind } from '../../sql/values.js';
import type { AggregateState } from '../accumulators.js';
import { onRows } from '../changelog.js';
import { type Key, keySelector, sameRow } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rowComparator } from '../ordering.js';
import { pacer } from '../pacer.js';
import { keyedView } from '../state-view.js';
import { OverFunctions } from './functions.js';

interface Entry {
  readonly row: Row;
  /** The aggregates of its partition, up to and including it. */
  running?: AggregateState;
  earlierPeerSets: number;
  emitted?: Row;
}

type Entries = SortedList<Entry>;

/**
 * An unbounded frame ordered by an ordinary column. A row may land anywhere in its partition, so it is emitted at once,
 * and the rows whose frames it enters are updated.
 */
export function updatingOver(node: OverAggregate, context: OperatorContext): Operator {
  const { output } = context;
  const [window] = node.windows;
  const { columns } = node.input;
  const functions = new OverFunctions(window, columns, false);
  const { accumulators } = functions;
  const compareRows = rowComparator(window.orderBy, columns);
  const keyOf = keySelector(window.partitionBy);
  const sharesWithPeers = window.frame.unit === 'RANGE';
  const step = pacer(context);
  const partitions = new Map<Key, Entries>();
  let lastKey: Key | undefined;
  let total = 0;

  /** Brings the running aggregates of these entries up to date, and returns the last. */
  function accumulate(entries: readonly Entry[], before: Entry | undefined): AggregateState {
    let previous = before?.running ?? accumulators.create();
    for (const entry of entries) {
      entry.running = accumulators.create();
      accumulators.merge(entry.running, previous);
      accumulators.add(entry.running, entry.row);
      previous = entry.running;
    }
    return previous;
  }

  /** Returns whether its values changed. */
  function publish(entry: Entry, result: Row, kindOfNew: RowKind): boolean {
    const { emitted } = entry;
    step();
    if (emitted && sameRow(emitted, result)) return false;
    entry.emitted = result;
    if (emitted && node.changelog.updateBefore) output.row('-U', emitted);
    output.row(emitted ? '+U' : kindOfNew, result);
    return true;
  }

  /** Recomputes the rows from where `changed` came or went, until the change no longer shows. */
  function refresh(entries: Entries, changed: Entry, changedAt: number, kind: RowKind): void {
    const rowAt = (position: number): Row | undefined => entries.at(position)?.row;
    let position = sharesWithPeers ? entries.countBefore(changed) : changedAt;
    for (let first = entries.at(position); first; first = entries.at(position)) {
      const firstPeer = entries.countBefore(first);
      const before = entries.at(position - 1);
      const earlierPeerSets = (entries.at(firstPeer - 1)?.earlierPeerSets ?? -1) + 1;
      const sharing = sharesWithPeers ? entries.slice(position, entries.countUpTo(first)) : [first];
      const frame = accumulate(sharing, before);
      let shows = false;
      for (const entry of sharing) {
        const place = { position: position++, firstPeer, earlierPeerSets, rowAt };
        entry.earlierPeerSets = earlierPeerSets;
        if (publish(entry, functions.output(entry.row, place, frame), kind)) shows = true;
      }
      const isPast = position > changedAt + functions.reach && compareRows(first.row, changed.row) > 0;
      if (!shows && isPast) return;
    }
  }

  function add(entries: Entries, entry: Entry, kind: RowKind): void {
    const position = entries.insert(entry);
    total++;
    context.note?.(`takes place ${position + 1} of ${entries.size} in its partition`);
    refresh(entries, entry, position, kind);
  }

  function retract(entries: Entries, entry: Entry, kind: RowKind): void {
    const afterPeers = entries.countUpTo(entry);
    let position = entries.countBefore(entry);
    while (position < afterPeers && !sameRow(entries.at(position)?.row ?? entry.row, entry.row)) position++;
    if (position === afterPeers) return;
    context.note?.(`leaves place ${position + 1} of ${entries.size} in its partition`);
    const { emitted } = entries.removeAt(position);
    total--;
    if (emitted) output.row('-D', emitted);
    refresh(entries, entry, position, kind);
  }

  function receive(kind: RowKind, row: Row): void {
    lastKey = keyOf(row);
    const entries = partitions.get(lastKey) ?? new SortedList<Entry>((a, b) => compareRows(a.row, b.row));
    partitions.set(lastKey, entries);
    (isRetraction(kind) ? retract : add)(entries, { row, earlierPeerSets: 0 }, kind);
    if (entries.size === 0) partitions.delete(lastKey);
  }

  const rowsOf = (entries: Entries, limit: number): Row[] =>
    entries.slice(0, limit).flatMap(({ emitted }) => (emitted ? [emitted] : []));
  return {
    inputs: onRows(output, receive),
    inspect: (limit) => keyedView(partitions, lastKey, { columns: node.columns, total, limit }, rowsOf),
  };
}
