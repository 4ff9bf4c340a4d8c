import type { Column } from '../sql/types.js';
import type { OpCounts, Row, RowKind } from '../sql/values.js';
import type { OperatorInfo } from '../trace/operators.js';
import type { Step } from '../trace/step.js';

/** A query is ended at this many changelog rows, which the page must hold. */
export const MOST_LOG_ROWS = 500_000;
/** The operators' work and state are kept for this many steps, or until they have passed on so many rows. */
export const MOST_STEPS = 10_000;
export const MOST_ACTIONS = 100_000;
export const STATE_ROWS_SHOWN = 12;

export interface State {
  readonly rows: readonly Row[];
  readonly total: number;
}

export interface RecordedStep {
  readonly step: Step;
  /** By operator, after the step. Absent for one that holds no state. */
  readonly states: readonly (State | undefined)[];
}

/** A job's run, to be replayed. A position counts steps from 1: each input row, and the end of each source. */
export interface Recording {
  readonly timeZone: string;
  readonly operators: readonly OperatorInfo[];
  readonly counts: readonly OpCounts[];
  /** By operator. Absent for one that holds no state. */
  readonly stateColumns: readonly (readonly Column[] | undefined)[];
  /** The first steps, up to the limits above. */
  readonly steps: readonly RecordedStep[];
  readonly lastPosition: number;
  /** The positions at which a source ended. */
  readonly ends: readonly number[];
  /** The changelog, as one list for each field. */
  readonly ops: readonly RowKind[];
  readonly rows: readonly Row[];
  readonly positions: Float64Array;
  /** For a log row that adds a row to the table, the log row that takes it out again, or else Infinity. */
  readonly retractedBy: Float64Array;
  /** The log rows that add a row to the table, in the order in which the table is shown. */
  readonly tableOrder: Int32Array;
}
