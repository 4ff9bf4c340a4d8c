import type { Table } from '../catalog/table.js';
import type { Report } from '../diagnostics/diagnostic.js';
import type { Host, PendingFile } from '../host.js';
import type { RowBatch, RowConsumer } from '../runtime/job.js';
import type { ColumnIndex } from '../sql/types.js';

export interface ConnectorContext {
  readonly host: Host;
  readonly report: Report;
}

/** Each side checks the table's options when it is made, and touches no data until it is opened. */
export interface Connector {
  source?(table: Table): Source;
  sink?(table: Table): Destination;
}

export interface Source {
  readonly bounded: boolean;
  /** `used` holds positions among the table's physical columns. */
  open(used: readonly ColumnIndex[], context: ConnectorContext): AsyncIterable<RowBatch>;
}

/** `upserts` is every change but UPDATE_BEFORE. */
export type AcceptedChanges = 'inserts' | 'retractions' | 'upserts';

export interface Destination {
  readonly accepts: AcceptedChanges;
  readonly overwritable?: boolean;
  open(overwrite: boolean, context: ConnectorContext): Promise<TableWriter>;
}

export interface TableWriter extends RowConsumer {
  drain(): void | Promise<void>;
  /** Holds what has been drained, if the sink keeps anything. */
  readonly file?: Omit<PendingFile, 'write'>;
}
