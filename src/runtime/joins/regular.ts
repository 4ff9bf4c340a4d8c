import type { Join } from '../../planner/physical.js';
import { isRetraction, type Row, type RowKind } from '../../sql/values.js';
import type { Key } from '../keys.js';
import type { Operator, OperatorContext, Receiver } from '../operator.js';
import { mergeWatermarks } from '../watermarks.js';
import { bothSidesView } from './both-sides-view.js';
import { describeMatches, type JoinSide, joinSides } from './pairing.js';
import { HashedRows, identityColumns, sendsUpserts } from './row-store.js';

interface Input extends JoinSide {
  readonly rows: HashedRows;
  readonly upserts: boolean;
  /** An unmatched row is padded at once, and the padding retracted if a match comes. */
  readonly padsAtOnce: boolean;
  ended: boolean;
}

/** An inner or outer join. Each row meets the other input's rows of its key, and is kept for those still to come. */
export function regularJoin(node: Join, context: OperatorContext): Operator {
  const { output } = context;
  const [left, right] = joinSides(node, context).map(
    (side): Input => ({
      ...side,
      rows: new HashedRows(identityColumns(node, side.name)),
      upserts: sendsUpserts(node, side.name),
      padsAtOnce: side.isOuter && (context.mode === 'streaming' || side.name === 'left'),
      ended: false,
    }),
  );
  const isInner = node.type === 'inner';
  let lastKey: Key = null;

  function add(side: Input, other: Input, kind: RowKind, row: Row): void {
    const canMatch = side.canMatch(row);
    const candidates = canMatch ? other.rows.candidates(lastKey) : [];
    const isKept = side.upserts || (canMatch && !other.ended) || (side.isOuter && !side.padsAtOnce);
    context.note?.(reasonToAdd(side, row, candidates, isKept));
    let matches = 0;
    for (const held of candidates) {
      if (!side.matches(row, held.row)) continue;
      matches++;
      if (held.matches++ === 0 && other.padsAtOnce) output.row('-D', other.padded(held.row));
      output.row(isInner ? kind : '+I', side.joined(row, held.row));
    }
    if (matches === 0 && side.padsAtOnce) output.row('+I', side.padded(row));
    if (isKept) side.rows.add(lastKey, row).matches = matches;
  }

  /** `successor` is the upsert that replaces the row. */
  function retract(side: Input, other: Input, kind: RowKind, row: Row, successor?: Row): void {
    const joinedKind = side.isOuter || !node.changelog.updateBefore ? '-D' : kind;
    let matches = 0;
    for (const held of side.canMatch(row) ? other.rows.candidates(lastKey) : []) {
      if (!side.matches(row, held.row)) continue;
      matches++;
      const isOverwritten = successor && isInner && !node.changelog.updateBefore && side.matches(successor, held.row);
      if (!isOverwritten) output.row(joinedKind, side.joined(row, held.row));
      if (--held.matches === 0 && other.isOuter) output.row('+I', other.padded(held.row));
    }
    if (matches === 0 && side.isOuter) output.row('-D', side.padded(row));
  }

  const watermarks = mergeWatermarks(2, (time) => {
    if (time === Infinity && right.isOuter && !right.padsAtOnce) {
      context.note?.('pads the right rows that never matched');
      for (const held of right.rows.all()) if (held.matches === 0) output.row('+I', right.padded(held.row));
    }
    output.watermark(time);
  });

  const receiver = (side: Input, other: Input, watermark: (time: number) => void): Receiver => ({
    row(kind, row) {
      lastKey = side.keyOf(row);
      const previous = side.upserts || isRetraction(kind) ? side.rows.remove(lastKey, row)?.row : undefined;
      if (isRetraction(kind)) {
        context.note?.(`retracts what this ${side.name} row produced`);
        return retract(side, other, kind, previous ?? row);
      }
      if (previous) {
        context.note?.(`replaces the ${side.name} row with the same unique key`);
        retract(side, other, '-U', previous, row);
      }
      add(side, other, kind, row);
    },
    watermark(time) {
      side.ended = time === Infinity;
      watermark(time);
    },
  });

  return {
    inputs: [receiver(left, right, watermarks[0]), receiver(right, left, watermarks[1])],
    inspect: (limit) =>
      bothSidesView(node, { total: left.rows.size + right.rows.size, limit }, [
        [left, left.rows.candidates(lastKey)],
        [right, right.rows.candidates(lastKey)],
        [left, left.rows.all()],
        [right, right.rows.all()],
      ]),
  };
}

function reasonToAdd(side: Input, row: Row, candidates: readonly { row: Row }[], isKept: boolean): string {
  const matches = candidates.filter((held) => side.matches(row, held.row)).length;
  const found = side.canMatch(row) ? describeMatches(matches) : 'a NULL key matches nothing';
  const padding = matches === 0 && side.padsAtOnce ? ', so it is padded with NULLs' : '';
  return `${side.name} row: ${found}${padding}${isKept ? '; kept for later rows' : ''}`;
}
