import { type Join, onlyInserts } from '../../planner/physical.js';
import { isRetraction, type Row, type RowKind } from '../../sql/values.js';
import type { Key } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { mergeWatermarks } from '../watermarks.js';
import { bothSidesView } from './both-sides-view.js';
import { NullAwareRows, nullAwareKey } from './null-aware-rows.js';
import { joinSides } from './pairing.js';
import { HashedRows, identityColumns, type RowStore, sendsUpserts } from './row-store.js';

/**
 * IN and EXISTS (semi), or their negations (anti): emits the left rows that have a match, or that have none. Matched
 * and unmatched rows are kept apart, so that a right row visits only those whose answer it can change.
 */
export function semiJoin(node: Join, context: OperatorContext): Operator {
  const { output } = context;
  const [left, right] = joinSides(node, context);
  const [matched, unmatched, rightRows] = [storeOf(node, 'left'), storeOf(node, 'left'), storeOf(node, 'right')];
  const isSemi = node.type === 'semi';
  const [leftUpserts, rightUpserts] = [sendsUpserts(node, 'left'), sendsUpserts(node, 'right')];
  const rightRetracts = !onlyInserts(node.right);
  let rightEnded = false;
  let lastKey: Key = null;

  const emit = (kind: RowKind, row: Row): void =>
    output.row(kind === '-U' && !node.changelog.updateBefore ? '-D' : kind, row);

  function hasMatch(row: Row): boolean {
    if (!left.canMatch(row)) return false;
    for (const held of rightRows.candidates(lastKey, row)) if (left.matches(row, held.row)) return true;
    return false;
  }

  function leftRow(kind: RowKind, row: Row): void {
    lastKey = left.keyOf(row);
    const replaces = leftUpserts || isRetraction(kind);
    const previous = replaces ? (matched.remove(lastKey, row) ?? unmatched.remove(lastKey, row))?.row : undefined;
    const isMatched = hasMatch(row);
    const passes = isMatched === isSemi;
    context.note?.(`${isMatched ? 'has a match' : 'has no match'}, so it ${passes ? 'passes' : 'does not pass'}`);
    if (passes) emit(kind, row);
    else if (leftUpserts && previous && hasMatch(previous) === isSemi) emit('-D', previous);
    const mayChange = !rightEnded && (rightRetracts || !isMatched);
    if (!isRetraction(kind) && (mayChange || leftUpserts)) (isMatched ? matched : unmatched).add(lastKey, row);
  }

  /** Takes out of `from` the left rows that match the right row and pass `test`. */
  function takeMatches(from: RowStore, rightRow: Row, test: (row: Row) => boolean): Row[] {
    const rows: Row[] = [];
    for (const { row } of from.candidates(lastKey, rightRow)) {
      if (left.matches(row, rightRow) && test(row)) rows.push(row);
    }
    for (const row of rows) from.remove(lastKey, row);
    return rows;
  }

  function addRight(kind: RowKind, row: Row): void {
    rightRows.add(lastKey, row);
    const gained = takeMatches(unmatched, row, () => true);
    context.note?.(gained.length > 0 ? `the first match of ${countOf(gained)}` : 'kept for later left rows');
    for (const leftRow of gained) {
      if (rightRetracts || leftUpserts) matched.add(lastKey, leftRow);
      emit(isSemi ? kind : '-D', leftRow);
    }
  }

  function retractRight(kind: RowKind, row: Row): void {
    // With no further condition, any row that remains under the key matches all that this one did.
    const [equivalent] = node.residual ? [] : rightRows.candidates(lastKey, row);
    const lost = equivalent ? [] : takeMatches(matched, row, (leftRow) => !hasMatch(leftRow));
    context.note?.(lost.length > 0 ? `was the last match of ${countOf(lost)}` : 'no left row loses its last match');
    for (const leftRow of lost) {
      unmatched.add(lastKey, leftRow);
      emit(isSemi ? kind : '+I', leftRow);
    }
  }

  function rightRow(kind: RowKind, row: Row): void {
    if (!right.canMatch(row)) {
      context.note?.('a NULL key matches nothing');
      return;
    }
    lastKey = right.keyOf(row);
    const previous = rightUpserts || isRetraction(kind) ? rightRows.remove(lastKey, row)?.row : undefined;
    if (!isRetraction(kind)) addRight(kind, row);
    if (previous) retractRight(isRetraction(kind) ? kind : '-D', previous);
  }

  const [leftWatermark, rightWatermark] = mergeWatermarks(2, (time) => output.watermark(time));
  return {
    inputs: [
      { row: leftRow, watermark: leftWatermark },
      {
        row: rightRow,
        watermark(time) {
          rightEnded = time === Infinity;
          rightWatermark(time);
        },
      },
    ],
    inspect: (limit) =>
      bothSidesView(node, { total: matched.size + unmatched.size + rightRows.size, limit }, [
        [left, unmatched.all()],
        [left, matched.all()],
        [right, rightRows.all()],
      ]),
  };
}

function storeOf(node: Join, side: 'left' | 'right'): RowStore {
  const identity = identityColumns(node, side);
  // An upsert does not say what the row held before, so it could not be found under that value.
  const key = sendsUpserts(node, side) ? undefined : nullAwareKey(node);
  return key
    ? new NullAwareRows(identity, key[side], key[side === 'left' ? 'right' : 'left'])
    : new HashedRows(identity);
}

function countOf(rows: readonly Row[]): string {
  return rows.length === 1 ? '1 left row' : `${rows.length} left rows`;
}
