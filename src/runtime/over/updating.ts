import { timeOperators } from '../../diagnostics/time-operators.js';
import { type OverAggregate, onlyInserts } from '../../planner/physical.js';
import { SortedList } from '../../sql/sorted-list.js';
import { isRetraction, type Row, type RowKind } from '../../sql/values.js';
import type { AggregateState } from '../accumulators.js';
import { onRows } from '../changelog.js';
import { entryOrder } from '../entries.js';
import { type Key, keySelector, sameRow } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { rowComparator, wholeRowComparator } from '../ordering.js';
import { keyedView } from '../state-view.js';
import { FirstCopies, type Flagged } from './first-copies.js';
import { OverFunctions } from './functions.js';

interface Held extends Flagged {
  /** The aggregates of its partition, up to and including it. */
  running: AggregateState;
  earlierPeerSets: number;
  emitted: Row | undefined;
}

type Entries = SortedList<Held>;

const NOT_YET: AggregateState = [];

/**
 * An unbounded frame ordered by an ordinary column. A row may land anywhere in its partition, so it is emitted at once,
 * and the rows whose frames it enters are updated.
 */
export function updatingOver(node: OverAggregate, context: OperatorContext): Operator {
  const { output, report } = context;
  const [window] = node.windows;
  const { columns } = node.input;
  const firstCopies: FirstCopies<Held>[] = [];
  const plainCalls = window.functions.map((call) => {
    if (call.distinct || call.name === 'LAG') {
      report(timeOperators.updatingOverCrashes(call.range ?? node.range, call.distinct ? 'DISTINCT' : call.name));
    }
    if (!call.distinct) return call;
    const filter = columns.length + firstCopies.length;
    firstCopies.push(new FirstCopies(window, call, columns, filter));
    return { ...call, distinct: false, filter };
  });
  const functions = new OverFunctions({ ...window, functions: plainCalls }, columns, false);
  const { accumulators } = functions;
  const compareRows = rowComparator(window.orderBy, columns);
  const order = entryOrder(compareRows);
  const keyOf = keySelector(window.partitionBy);
  const sharesWithPeers = window.frame.unit === 'RANGE';
  const partitions = new Map<Key, Entries>();
  /** Finds the row that a retraction names, however many peers it has. */
  const isUpdated = !onlyInserts(node.input);
  const byContent = isUpdated ? new SortedList<Held>(entryOrder(wholeRowComparator(columns))) : undefined;
  let unreportedRank = window.functions.find(({ name }) => name === 'RANK' || name === 'DENSE_RANK');
  let lastKey: Key | undefined;
  let arrivals = 0;
  let total = 0;

  function entryOf(row: Row, arrival: number): Held {
    return { row, arrival, input: [...row], running: NOT_YET, earlierPeerSets: 0, emitted: undefined };
  }

  /** Redoes the running aggregates from a position on. Returns the position of the first that stays as it was. */
  function accumulate(entries: Entries, from: number): number {
    let previous = entries.at(from - 1)?.running;
    for (let position = from; ; position++) {
      const entry = entries.at(position);
      if (!entry) return position;
      context.stillWorking();
      const before = entry.running;
      entry.running = accumulators.create();
      if (previous) accumulators.merge(entry.running, previous);
      accumulators.add(entry.running, entry.input);
      previous = entry.running;
      if (before !== NOT_YET && sameRow(accumulators.results(before), accumulators.results(previous))) return position;
    }
  }

  /** Returns whether its values changed. */
  function publish(entry: Held, result: Row, kindOfNew: RowKind): boolean {
    const { emitted } = entry;
    if (emitted && sameRow(emitted, result)) return false;
    entry.emitted = result;
    if (emitted && node.changelog.updateBefore) output.row('-U', emitted);
    output.row(emitted ? '+U' : kindOfNew, result);
    return true;
  }

  /** Updates the rows from where `changed` came or went, until the change no longer shows. */
  function refresh(entries: Entries, changed: Row, changedAt: number, reflagged: readonly Held[], kind: RowKind): void {
    let settledAt = accumulate(entries, changedAt);
    for (const from of reflagged.map((entry) => entries.countBefore(entry)).sort((a, b) => a - b)) {
      const end = accumulate(entries, from);
      if (end > from) settledAt = Math.max(settledAt, end);
    }
    const rowAt = (position: number): Row | undefined => entries.at(position)?.row;
    let position = sharesWithPeers ? entries.countBefore(entryOf(changed, -1)) : changedAt;
    for (let first = entries.at(position); first; first = entries.at(position)) {
      const firstPeer = entries.countBefore({ ...first, arrival: -1 });
      const afterPeers = entries.countBefore({ ...first, arrival: Infinity });
      const earlierPeerSets = (entries.at(firstPeer - 1)?.earlierPeerSets ?? -1) + 1;
      const isPast = compareRows(first.row, changed) > 0;
      for (let entry = entries.at(position); entry && position < afterPeers; entry = entries.at(position)) {
        const frame = ((sharesWithPeers && entries.at(afterPeers - 1)) || entry).running;
        const result = functions.output(entry.row, { position, firstPeer, earlierPeerSets, rowAt }, frame);
        entry.earlierPeerSets = earlierPeerSets;
        // Beyond the reach of LAG, peers that share a frame change together or not at all.
        if (publish(entry, result, kind)) position++;
        else if (position < changedAt) position = changedAt;
        else if (position <= changedAt + functions.reach || (!sharesWithPeers && position < settledAt)) position++;
        else if (isPast && position >= settledAt) return;
        else position = afterPeers;
      }
    }
  }

  function add(entries: Entries, row: Row, kind: RowKind): void {
    const entry = entryOf(row, arrivals++);
    const position = entries.insert(entry);
    byContent?.insert(entry);
    total++;
    context.note?.(`takes place ${position + 1} of ${entries.size} in its partition`);
    if (unreportedRank && position > entries.countBefore(entryOf(row, -1))) {
      report(timeOperators.updatingRankOverTies(unreportedRank.range ?? node.range, unreportedRank.name));
      unreportedRank = undefined;
    }
    refresh(
      entries,
      row,
      position,
      firstCopies.flatMap((copies) => copies.add(entry) ?? []),
      kind,
    );
  }

  function retract(entries: Entries, row: Row, kind: RowKind): void {
    const entry = byContent?.at(byContent.countBefore(entryOf(row, -1)));
    if (!entry || !sameRow(entry.row, row)) return;
    byContent?.remove(entry);
    const position = entries.remove(entry);
    total--;
    context.note?.(`leaves place ${position + 1} of ${entries.size + 1} in its partition`);
    if (entry.emitted) output.row('-D', entry.emitted);
    refresh(
      entries,
      row,
      position,
      firstCopies.flatMap((copies) => copies.remove(entry) ?? []),
      kind,
    );
  }

  function receive(kind: RowKind, row: Row): void {
    lastKey = keyOf(row);
    const entries = partitions.get(lastKey) ?? new SortedList<Held>(order);
    partitions.set(lastKey, entries);
    (isRetraction(kind) ? retract : add)(entries, row, kind);
    if (entries.size === 0) partitions.delete(lastKey);
  }

  const rowsOf = (entries: Entries, limit: number): Row[] =>
    entries.slice(0, limit).flatMap(({ emitted }) => (emitted ? [emitted] : []));
  return {
    inputs: onRows(output, receive),
    inspect: (limit) => keyedView(partitions, lastKey, { columns: node.columns, total, limit }, rowsOf),
  };
}
