// The three ways in which a change to a ranking becomes changelog rows.
import type { Rank } from '../../../planner/physical.js';
import type { Row, RowKind } from '../../../sql/values.js';
import { updater } from '../../changelog.js';
import { sameRow } from '../../keys.js';
import type { OperatorContext } from '../../operator.js';
import type { Ranked } from './partitions.js';

/** Each is called once `ranked` has changed, and before any row is trimmed off its end. Positions count from 0. */
export interface RankChanges {
  entered(ranked: Ranked, position: number, row: Row): void;
  left(ranked: Ranked, position: number, row: Row): void;
  moved(ranked: Ranked, from: number, before: Row, to: number, after: Row): void;
}

function numbering({ outputsRank }: Rank): (row: Row, position: number) => Row {
  return outputsRank ? (row, position) => [...row, position + 1] : (row) => row;
}

function rowsBetween(ranked: Ranked, from: number, to: number): Row[] {
  return ranked.slice(from, to).map((entry) => entry.row);
}

/** Each rank is a row of the result, so a change rewrites all the ranks that it shifts. */
export function byPosition(node: Rank, { output }: OperatorContext): RankChanges {
  const first = node.start - 1;
  const { end } = node;
  const numbered = numbering(node);

  function emit(kind: RowKind, row: Row, position: number): void {
    if (position < first || (kind === '-U' && !node.changelog.updateBefore)) return;
    output.row(kind, numbered(row, position));
  }

  function replace(before: Row | undefined, after: Row | undefined, position: number): void {
    if (before) emit(after ? '-U' : '-D', before, position);
    if (after) emit(before ? '+U' : '+I', after, position);
  }

  /** The rows at `from` up to `to` have been pushed one rank down. */
  function shiftDown(ranked: Ranked, from: number, to: number): void {
    const start = Math.max(from, first);
    const rows = rowsBetween(ranked, start, to + 1);
    const count = Math.min(to - start, rows.length);
    for (let step = 0; step < count; step++) replace(rows[step + 1], rows[step], start + step);
  }

  /** `gone` was at `from`, and the rows behind it have moved one rank up. */
  function shiftUp(ranked: Ranked, from: number, gone: Row): void {
    const start = Math.max(from, first);
    const rows = rowsBetween(ranked, start, end);
    const count = Math.min(end - start, rows.length + 1);
    const displaced = start === from ? gone : ranked.at(start - 1)?.row;
    for (let step = 0; step < count; step++) replace(step > 0 ? rows[step - 1] : displaced, rows[step], start + step);
  }

  // A row that moves is retracted before it is added again, so that its key is never in the result twice.

  function rise(ranked: Ranked, from: number, before: Row, to: number): void {
    const [after, overtaken] = rowsBetween(ranked, to, to + 2);
    const [successor] = rowsBetween(ranked, from, from + 1);
    emit('-U', overtaken, to);
    emit('-U', before, from);
    emit('+U', after, to);
    shiftDown(ranked, to + 1, from);
    emit('+U', successor, from);
  }

  function fall(ranked: Ranked, from: number, before: Row, to: number): void {
    const start = Math.max(from, first - 1);
    const last = Math.min(to, end - 1);
    emit('-U', before, from);
    rowsBetween(ranked, start, last + 1).forEach((row, step) => {
      if (start + step < last) emit('-U', row, start + step + 1);
      emit('+U', row, start + step);
    });
  }

  return {
    entered(ranked, position) {
      if (position < end) shiftDown(ranked, position, end);
    },
    left(ranked, position, row) {
      if (position < end) shiftUp(ranked, position, row);
    },
    moved(ranked, from, before, to) {
      if (from < end) (to < from ? rise : fall)(ranked, from, before, to);
      else if (to < end) shiftDown(ranked, to, end);
    },
  };
}

/** The result is a set of rows, so only those that enter or leave it are emitted. */
export function byMembership({ end, changelog }: Rank, { output }: OperatorContext): RankChanges {
  const update = updater(changelog, output);

  function entered(ranked: Ranked, position: number, row: Row): void {
    if (position >= end) return;
    const pushedOut = ranked.at(end);
    if (pushedOut) output.row('-D', pushedOut.row);
    output.row('+I', row);
  }

  function left(ranked: Ranked, position: number, row: Row): void {
    if (position >= end) return;
    output.row('-D', row);
    const movedUp = ranked.at(end - 1);
    if (movedUp) output.row('+I', movedUp.row);
  }

  function moved(ranked: Ranked, from: number, before: Row, to: number, after: Row): void {
    if (from >= end) entered(ranked, to, after);
    else if (to >= end) left(ranked, from, before);
    else update(before, after);
  }
  return { entered, left, moved };
}

/** A Top-1 has one row for each partition, and updates it. */
export function byLeader(node: Rank, context: OperatorContext): RankChanges {
  const positional = byPosition(node, context);
  const numbered = numbering(node);
  const update = updater(node.changelog, context.output);
  return {
    ...positional,
    moved(ranked, from, before, to, after) {
      if (from > 0 && to > 0) return;
      const [leader, runnerUp] = rowsBetween(ranked, 0, 2);
      if (from !== to || !sameRow(before, after))
        update(numbered(from === 0 ? before : runnerUp, 0), numbered(leader, 0));
    },
  };
}
