import { timeOperators } from '../../diagnostics/time-operators.js';
import type { TemporalJoin } from '../../planner/physical.js';
import { SortedList } from '../../sql/sorted-list.js';
import { isRetraction, type Row, type RowKind } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { mergeWatermarks } from '../watermarks.js';
import { bothSidesView } from './both-sides-view.js';
import { joinSides } from './pairing.js';
import { appendTo } from './row-store.js';
import { byTime } from './timelines.js';
import { Versions } from './versions.js';

interface Waiting {
  readonly kind: RowKind;
  readonly row: Row;
  readonly time: number;
}

/** Holds each left row until the watermark has passed its time, and then joins it to the version valid at that time. */
export function temporalJoin(node: TemporalJoin, context: OperatorContext): Operator {
  const { output } = context;
  const [left, right] = joinSides(node, context);
  // Versions succeed one another by the primary key alone. Any further equality only tests the version found.
  const versionKeys = node.keys.filter((key) => node.primaryKey.includes(key.right));
  const hasFurtherKeys = versionKeys.length < node.keys.length;
  if (hasFurtherKeys) context.report(timeOperators.temporalJoinOnMoreThanKey(node.range));
  const leftKeyOf = keySelector(versionKeys.map((key) => key.left));
  const rightKeyOf = keySelector(versionKeys.map((key) => key.right));
  const waiting = new SortedList<Waiting>(byTime);
  const versions = new Versions();
  // A retraction may come when the version that its row met is long gone.
  const emitted = node.left.changelog.updateBefore ? new Map<Key, (Row | undefined)[]>() : undefined;
  const identityOf = keySelector(node.left.columns.map((_, column) => column));
  let passed = -Infinity;
  let lastKey: Key = null;

  function resultOf({ row, time }: Waiting): Row | undefined {
    lastKey = leftKeyOf(row);
    const version = left.canMatch(row) ? versions.latest(lastKey, time)?.row : undefined;
    const keysAgree = version && (!hasFurtherKeys || left.keyOf(row) === right.keyOf(version));
    if (keysAgree && left.matches(row, version)) {
      context.note?.('meets the version that was valid at its time');
      return left.joined(row, version);
    }
    const tooLate = !version && left.canMatch(row) && versions.hasForgotten(lastKey, time);
    const cause = version ? 'its version fails the condition' : `${tooLate ? 'late, ' : ''}no version at its time`;
    context.note?.(`${left.isOuter ? 'padded with NULLs' : 'dropped'}: ${cause}`);
    if (tooLate && left.isOuter) context.report(timeOperators.lateRowPadded(node.range));
    else if (tooLate) context.droppedLate(row);
    return left.isOuter ? left.padded(row) : undefined;
  }

  function recall(results: Map<Key, (Row | undefined)[]>, row: Row): Row | undefined {
    context.note?.('retracts what this left row produced');
    const identity = identityOf(row);
    const copies = results.get(identity);
    if (copies?.length === 1) results.delete(identity);
    return copies?.pop();
  }

  function emit(change: Waiting): void {
    const { kind, row } = change;
    const result = emitted && isRetraction(kind) ? recall(emitted, row) : resultOf(change);
    if (emitted && !isRetraction(kind)) appendTo(emitted, identityOf(row), result);
    if (result) output.row(kind === '-U' && !node.changelog.updateBefore ? '-D' : kind, result);
  }

  function leftRow(kind: RowKind, row: Row): void {
    const change = { kind, row, time: row[node.leftTime] as number };
    if (change.time < passed) emit(change);
    else {
      context.note?.('waits for the watermark of both inputs');
      lastKey = leftKeyOf(row);
      waiting.insert(change);
    }
  }

  function rightRow(kind: RowKind, row: Row): void {
    if (kind === '-U') {
      context.note?.('ignored: the old version stays valid until the new one');
      return;
    }
    context.note?.(kind === '-D' ? 'ends the last version of its key' : 'a new version of its key');
    const time = row[node.rightTime] as number;
    lastKey = rightKeyOf(row);
    versions.add(lastKey, { row: kind === '-D' ? undefined : row, time });
  }

  // Versions may still come at the watermark's own time, so only earlier rows are settled.
  const [leftWatermark, rightWatermark] = mergeWatermarks(2, (time) => {
    while ((waiting.at(0)?.time ?? Infinity) < time) emit(waiting.removeAt(0));
    passed = time;
    versions.dropSuperseded(time);
    output.watermark(time - 1);
  });
  return {
    inputs: [
      { row: leftRow, watermark: leftWatermark },
      { row: rightRow, watermark: rightWatermark },
    ],
    inspect: (limit) =>
      bothSidesView(node, { total: waiting.size + versions.size, limit }, [
        [right, versions.sample(limit, lastKey)],
        [left, waiting.slice(0, limit)],
        [right, versions.sample(limit)],
      ]),
  };
}
