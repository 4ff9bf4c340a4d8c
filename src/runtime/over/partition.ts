import type { RuntimeMode } from '../../planner/context.js';
import type { OverWindow } from '../../planner/terms.js';
import { type Column, isApproximate } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { type RowComparator, rowComparator } from '../ordering.js';
import { type Bound, compileBound, type FramedPlace, isUnbounded } from './bounds.js';
import { type FrameRows, type MovingFrame, RecountingFrame, RetractingFrame } from './frames.js';
import { OverFunctions } from './functions.js';

/** What all partitions of one window share. */
export interface CompiledWindow {
  readonly functions: OverFunctions;
  readonly compare: RowComparator;
  readonly from: Bound;
  readonly to: Bound;
  /** Whether rows ever leave the frame. */
  readonly slides: boolean;
  createFrame(): MovingFrame;
}

export function compileWindow(window: OverWindow, input: readonly Column[], mode: RuntimeMode): CompiledWindow {
  const slides = !isUnbounded(window.frame.from);
  const rounds = window.functions.some((call) => isApproximate(call.type));
  const recounts = mode === 'batch' && rounds && !window.functions.some((call) => call.distinct);
  const functions = new OverFunctions(window, input, slides && !recounts);
  return {
    functions,
    compare: rowComparator(window.orderBy, input),
    from: compileBound(window, 'from', input),
    to: compileBound(window, 'to', input),
    slides,
    createFrame: () => new (recounts ? RecountingFrame : RetractingFrame)(functions.accumulators),
  };
}

/** Takes one partition's rows in order, and keeps those that a later row's frame or LAG can still reach. */
export class Partition implements FramedPlace, FrameRows {
  position = 0;
  firstPeer = 0;
  afterPeers = 0;
  earlierPeerSets = -1;
  private rows: Row[] = [];
  /** The position of `rows[0]`. */
  private forgotten = 0;
  private from = 0;
  private to = 0;
  private readonly frame: MovingFrame;

  constructor(private readonly window: CompiledWindow) {
    this.frame = window.createFrame();
  }

  get size(): number {
    return this.forgotten + this.rows.length;
  }

  /** How many rows it still needs. */
  get held(): number {
    const { slides, functions } = this.window;
    return this.size - Math.max(0, Math.min(slides ? this.from : this.to, this.size - functions.reach));
  }

  rowAt(position: number): Row | undefined {
    return position < this.forgotten ? undefined : this.rows[position - this.forgotten];
  }

  row(position: number): Row {
    return this.rows[position - this.forgotten];
  }

  heldRows(limit: number): Row[] {
    const first = this.rows.length - this.held;
    return this.rows.slice(first, first + limit);
  }

  /** Emits each of `rows` with its functions' values. No row that comes later is in their frames, or is their peer. */
  extend(rows: readonly Row[], emit: (row: Row) => void): void {
    const { functions, from, to } = this.window;
    for (const row of rows) this.rows.push(row);
    for (const row of rows) {
      if (this.position === this.afterPeers) this.findPeers(row);
      this.from = from(this, row, this.from);
      this.to = to(this, row, this.to);
      emit(functions.output(row, this, this.frame.cover(this.from, this.to, this)));
      this.position++;
    }
    const unneeded = this.rows.length - this.held;
    // Waiting until half can go keeps the copying linear.
    if (unneeded * 2 >= this.rows.length) {
      this.rows = this.rows.slice(unneeded);
      this.forgotten += unneeded;
    }
  }

  private findPeers(row: Row): void {
    this.earlierPeerSets++;
    this.firstPeer = this.position;
    do this.afterPeers++;
    while (this.afterPeers < this.size && this.window.compare(row, this.row(this.afterPeers)) === 0);
  }
}
