import type { Row } from '../../sql/values.js';
import type { Accumulators, AggregateState } from '../accumulators.js';

/** The aggregates of a run of rows whose two ends only move forwards. */
export interface MovingFrame {
  /** Covers the positions from `from` up to, but not including, `to`. */
  cover(from: number, to: number, rows: FrameRows): AggregateState;
}

export interface FrameRows {
  /** Takes a position that is still held. */
  row(position: number): Row;
}

/** Retracts the rows that leave, then adds those that enter, as Flink does in streaming mode. */
export class RetractingFrame implements MovingFrame {
  private readonly state: AggregateState;
  private from = 0;
  private to = 0;

  constructor(private readonly accumulators: Accumulators) {
    this.state = accumulators.create();
  }

  cover(from: number, to: number, rows: FrameRows): AggregateState {
    for (; this.from < from; this.from++) {
      if (this.from < this.to) this.accumulators.retract(this.state, rows.row(this.from));
    }
    for (this.to = Math.max(this.to, from); this.to < to; this.to++)
      this.accumulators.add(this.state, rows.row(this.to));
    return this.state;
  }
}

const LONGEST_RECOUNT = 100;

/**
 * Never subtracts, so a floating-point sum keeps no trace of the rows that have left. A short frame is added up anew,
 * as Flink does in batch mode. A long one is a ready total of its older rows, merged with a running total of the rest.
 */
export class RecountingFrame implements MovingFrame {
  /** The totals from each older position up to `pivot`, the latest position first. */
  private olderTotals: AggregateState[] = [];
  private pivot = 0;
  private newer: AggregateState;
  private to = 0;

  constructor(private readonly accumulators: Accumulators) {
    this.newer = accumulators.create();
  }

  cover(from: number, to: number, rows: FrameRows): AggregateState {
    const { accumulators } = this;
    const isShort = to - from <= LONGEST_RECOUNT;
    if (from > this.pivot || (isShort && from < this.pivot)) this.restart(from, isShort ? from : to, rows);
    for (; this.to < to; this.to++) accumulators.add(this.newer, rows.row(this.to));
    if (from === this.pivot) return this.newer;
    const total = accumulators.create();
    accumulators.merge(total, this.olderTotals[this.pivot - from - 1]);
    accumulators.merge(total, this.newer);
    return total;
  }

  private restart(from: number, pivot: number, rows: FrameRows): void {
    const { accumulators } = this;
    this.olderTotals = [];
    for (let position = pivot - 1; position >= from; position--) {
      const total = accumulators.create();
      accumulators.add(total, rows.row(position));
      if (position < pivot - 1) accumulators.merge(total, this.olderTotals[this.olderTotals.length - 1]);
      this.olderTotals.push(total);
    }
    this.pivot = pivot;
    this.to = pivot;
    this.newer = accumulators.create();
  }
}
