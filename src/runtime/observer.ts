import type { DataPlace } from '../diagnostics/diagnostic.js';
import type { PhysicalNode, Scan, Values } from '../planner/physical.js';
import type { Column } from '../sql/types.js';
import type { Row, RowKind } from '../sql/values.js';

/** A picture of an operator's state. */
export interface StateView {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** How many rows it holds in all. */
  readonly total: number;
}

/**
 * Watches the real operators. Calls are synchronous and nest as the rows flow, so all that follows one `read` is caused
 * by that row. Without an observer, none of this costs anything.
 */
export interface Observer {
  started(node: PhysicalNode, inspect: ((limit: number) => StateView) | undefined): void;
  /** An input row is about to enter the plan. */
  read(source: Scan | Values, row: Row, place: DataPlace | undefined): void;
  /** A source has ended; its final watermark follows. */
  ended(source: Scan | Values): void;
  emitted(node: PhysicalNode, kind: RowKind, row: Row): void;
  emittedWatermark(node: PhysicalNode, time: number): void;
  noted(node: PhysicalNode, reason: string): void;
}
