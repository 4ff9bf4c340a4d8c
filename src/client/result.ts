import type { Plan } from '../planner/physical.js';
import type { JobOptions, RowConsumer } from '../runtime/job.js';
import type { Column } from '../sql/types.js';
import type { Row } from '../sql/values.js';

/** What a statement gives. Queries and inserts are planned but have not run. */
export type StatementResult = Done | Listing | Explanation | QueryResult | InsertResult | ClientCommand;

/** DDL, USE, SET and RESET. */
export interface Done {
  readonly kind: 'done';
}

/** SHOW and DESCRIBE. */
export interface Listing {
  readonly kind: 'listing';
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export interface Explanation {
  readonly kind: 'explanation';
  /** One for a query or an INSERT, several for a statement set. */
  readonly plans: readonly Plan[];
  readonly showsChangelogMode: boolean;
  /** Waits for the data files, because a batch plan depends on their sizes. */
  text(): Promise<string>;
}

export interface QueryResult {
  readonly kind: 'query';
  readonly plan: Plan;
  run(consumer: RowConsumer, options?: JobOptions): Promise<void>;
}

/** An INSERT, a statement set or CREATE TABLE AS. */
export interface InsertResult {
  readonly kind: 'insert';
  readonly plans: readonly Plan[];
  /** Writes to every sink or, if it fails, to no file. */
  run(options?: JobOptions): Promise<void>;
}

export interface ClientCommand {
  readonly kind: 'command';
  readonly command: 'help' | 'clear' | 'quit';
}
