import type { DataPlace, Report } from '../diagnostics/diagnostic.js';
import type { Host } from '../host.js';
import type { Scan } from '../planner/physical.js';
import type { Row, RowKind } from '../sql/values.js';
import type { Observer } from './observer.js';

/** A block of rows from a source, with the columns of its Scan. */
export interface RowBatch {
  readonly rows: readonly Row[];
  placeOf(index: number): DataPlace | undefined;
}

/** Takes a job's result. */
export interface RowConsumer {
  row(kind: RowKind, row: Row): void;
  /** Awaited between blocks of input: the place to write, and to hold the job back. */
  drain?(): void | Promise<void>;
}

export interface JobOptions {
  /** Ends the job with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly observer?: Observer;
  /** Called with the rows read so far: between blocks of input, and often during long work. It may throw to end the job. */
  readonly onProgress?: (rowsRead: number) => void;
}

export interface JobEnvironment extends JobOptions {
  readonly host: Pick<Host, 'now' | 'sleep'>;
  readonly timeZone: string;
  readonly report: Report;
  open(scan: Scan): AsyncIterable<RowBatch>;
  /** Whether a source never ends, so that other sources must not wait for it. */
  isEndless?(scan: Scan): boolean;
}
