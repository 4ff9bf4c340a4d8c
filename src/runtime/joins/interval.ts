import type { IntervalJoin } from '../../planner/physical.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import type { Key } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { Timers } from '../timers.js';
import { mergeWatermarks } from '../watermarks.js';
import { bothSidesView } from './both-sides-view.js';
import { describeMatches, type JoinSide, joinSides } from './pairing.js';
import { Timelines } from './timelines.js';

interface Held {
  readonly row: Row;
  readonly time: number;
  readonly key: Key;
  readonly side: Input;
  matched: boolean;
}

interface Input extends JoinSide {
  readonly time: ColumnIndex;
  /** Its matches lie from `earliest` to `latest` after its own time. */
  readonly earliest: number;
  readonly latest: number;
  readonly rows: Timelines<Held>;
}

/** Emits matches at once. A row is kept until the watermark has passed its interval, and only then padded. */
export function intervalJoin(node: IntervalJoin, context: OperatorContext): Operator {
  const { output } = context;
  const { lowerBound, upperBound } = node;
  const sides = joinSides(node, context);
  const left: Input = {
    ...sides[0],
    time: node.leftTime,
    earliest: -upperBound,
    latest: -lowerBound,
    rows: new Timelines(),
  };
  const right: Input = {
    ...sides[1],
    time: node.rightTime,
    earliest: lowerBound,
    latest: upperBound,
    rows: new Timelines(),
  };
  const byRowtime = node.order === 'rowtime';
  const expiries = new Timers<Held>();
  let passed = -Infinity;
  let lastKey: Key = null;

  function expire({ side, key }: Held): void {
    const held = side.rows.removeFirst(key);
    if (!held || held.matched || !side.isOuter) return;
    context.note?.(`the interval of a ${side.name} row has passed with no match, so it is padded with NULLs`);
    output.row('+I', side.padded(held.row));
  }

  /** Rows may still come at `time` itself. */
  function advance(time: number): void {
    passed = time;
    expiries.fire(time - 1, expire);
  }

  function receive(side: Input, other: Input, row: Row): void {
    const time = row[side.time] as number;
    if (!byRowtime) advance(time);
    lastKey = side.keyOf(row);
    const nearby = side.canMatch(row) ? other.rows.between(lastKey, time + side.earliest, time + side.latest) : [];
    const matches = nearby.filter((held) => side.matches(row, held.row));
    const isKept = time + side.latest >= passed;
    context.note?.(
      `${side.name} row: ${describeMatches(matches.length)}; ${isKept ? 'kept until its interval has passed' : 'its interval has already passed'}`,
    );
    for (const held of matches) {
      held.matched = true;
      output.row('+I', side.joined(row, held.row));
    }
    if (isKept) {
      const held = { row, time, key: lastKey, side, matched: matches.length > 0 };
      side.rows.add(lastKey, held);
      expiries.add(time + side.latest, held);
    } else if (matches.length === 0) {
      if (side.isOuter) output.row('+I', side.padded(row));
      else if (time < passed) context.droppedLate(row);
    }
  }

  // A kept row may yet be emitted, and must not then be late for the operators above.
  const delay = byRowtime ? Math.max(left.latest, right.latest, 0) + 1 : 0;
  const [leftWatermark, rightWatermark] = mergeWatermarks(2, (time) => {
    if (byRowtime || time === Infinity) advance(time);
    output.watermark(time - delay);
  });
  return {
    inputs: [
      { row: (_, row) => receive(left, right, row), watermark: leftWatermark },
      { row: (_, row) => receive(right, left, row), watermark: rightWatermark },
    ],
    inspect: (limit) =>
      bothSidesView(node, { total: expiries.size, limit }, [
        [left, left.rows.sample(limit, lastKey)],
        [right, right.rows.sample(limit, lastKey)],
        [left, left.rows.sample(limit)],
        [right, right.rows.sample(limit)],
      ]),
  };
}
