import type { Report } from '../diagnostics/diagnostic.js';
import type { RuntimeMode } from '../planner/context.js';
import type { Row, RowKind } from '../sql/values.js';
import type { StateView } from './observer.js';

/** Takes a changelog. */
export interface Receiver {
  row(kind: RowKind, row: Row): void;
  /** Only ever rises. The end of input, in batch mode too, is a watermark of Infinity. */
  watermark(time: number): void;
}

/** A running plan node. It forwards each watermark itself, after the rows that the watermark releases. */
export interface Operator {
  /** One for each input of its node. */
  readonly inputs: readonly Receiver[];
  /** At most `limit` rows of what it holds, those of the key that it last touched first. Absent if it holds nothing. */
  inspect?(limit: number): StateView;
}

export interface OperatorContext {
  readonly output: Receiver;
  readonly mode: RuntimeMode;
  readonly timeZone: string;
  now(): number;
  readonly report: Report;
  /** Says why it does what it does with the current row or watermark. Absent unless observed: call it with `?.`. */
  readonly note?: (reason: string) => void;
  /** Counts a row dropped as late, for the hint at the end of the job. */
  droppedLate(row: Row): void;
  /** Says that it needs no more rows, so that an endless source can stop. */
  satisfied(): void;
  /** Called at each step of work that emits no row, where the input does not bound it. Throws if the job must end. */
  stillWorking(): void;
}
