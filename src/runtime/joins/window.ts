import type { WindowJoin } from '../../planner/physical.js';
import type { Row } from '../../sql/values.js';
import type { Key } from '../keys.js';
import type { Operator, OperatorContext, Receiver } from '../operator.js';
import { mergeWatermarks } from '../watermarks.js';
import { WindowClock } from '../windows/clock.js';
import { attachedPlacement, type Placement, SeparateWindows } from '../windows/separate-windows.js';
import type { Contents } from '../windows/store.js';
import { closes, paneView, turnAway, waitsFor } from '../windows/windowed.js';
import { bothSidesColumns, bothSidesRow } from './both-sides-view.js';
import { type JoinSide, joinSides } from './pairing.js';

type Meeting = Record<JoinSide['name'], Row[]>;

/** Gathers both inputs' rows by window and key, and joins them when the window closes. */
export function windowJoin(node: WindowJoin, context: OperatorContext): Operator {
  const { output } = context;
  const [left, right] = joinSides(node, context);
  const leftPlacement = attachedPlacement(node.leftWindow, left.keyColumns);
  const rightPlacement = attachedPlacement(node.rightWindow, right.keyColumns);
  let held = 0;
  let lastKey: Key | undefined;

  function emitFiltered(rows: Meeting): void {
    for (const row of rows.left) {
      const isMatched = left.canMatch(row) && rows.right.some((other) => left.matches(row, other));
      if (isMatched === (node.type === 'semi')) output.row('+I', row);
    }
  }

  /** Goes through the rows of `side` in order, as Flink does through those of the outer input. */
  function emitJoined(rows: Meeting, side: JoinSide, other: JoinSide): void {
    const others = rows[other.name];
    const matchedOthers = new Set<Row>();
    for (const row of rows[side.name]) {
      const matches = side.canMatch(row) ? others.filter((candidate) => side.matches(row, candidate)) : [];
      for (const match of matches) {
        if (other.isOuter) matchedOthers.add(match);
        output.row('+I', side.joined(row, match));
      }
      if (matches.length === 0 && side.isOuter) output.row('+I', side.padded(row));
    }
    if (other.isOuter) for (const row of others) if (!matchedOthers.has(row)) output.row('+I', other.padded(row));
  }

  const contents: Contents<Meeting> = {
    create: () => ({ left: [], right: [] }),
    emit(rows, start, end) {
      context.note?.(closes(start, end));
      held -= rows.left.length + rows.right.length;
      if (node.type === 'semi' || node.type === 'anti') emitFiltered(rows);
      else if (node.type === 'right') emitJoined(rows, right, left);
      else emitJoined(rows, left, right);
    },
  };
  const clock = new WindowClock(node.leftWindow.timeType, context);
  const store = new SeparateWindows(leftPlacement, clock, contents);
  const watermarks = mergeWatermarks(2, (time) => {
    if (!clock.isProcessingTime || time === Infinity) store.advance(time);
    output.watermark(time);
  });

  const receiver = (side: JoinSide, placement: Placement, watermark: Receiver['watermark']): Receiver => ({
    row(_, row) {
      const pane = store.paneFor(row, placement);
      if (typeof pane === 'string') return turnAway(row, pane, context);
      context.note?.(`${side.name} row: ${waitsFor(pane)}`);
      pane.content[side.name].push(row);
      lastKey = pane.key;
      held++;
    },
    watermark,
  });

  const rowsOf = ({ content }: { content: Meeting }, limit: number): Row[] =>
    [left, right].flatMap((side) => content[side.name].slice(0, limit).map((row) => bothSidesRow(side, row)));
  return {
    inputs: [receiver(left, leftPlacement, watermarks[0]), receiver(right, rightPlacement, watermarks[1])],
    inspect: (limit) => paneView(store, lastKey, { columns: bothSidesColumns(node), total: () => held, rowsOf }, limit),
  };
}
