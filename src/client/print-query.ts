import type { JobOptions } from '../runtime/job.js';
import type { Column } from '../sql/types.js';
import type { Row } from '../sql/values.js';
import { FoldedTable } from './fold.js';
import type { QueryResult } from './result.js';
import { batchTable, streamingTable, type TableStyle } from './tables.js';

export type Write = (text: string) => void | Promise<void>;

export interface Printing extends TableStyle {
  readonly write: Write;
  readonly now: () => number;
  /** What follows the row count: the time taken, or nothing. */
  readonly timing: () => string;
}

const BLOCK = 1 << 16;
/** Flink prints no rows when a small job fails, so the first rows wait this long, or until they fill a block. */
const HOLD_MILLISECONDS = 1000;
/** One input row can cause any number of output rows, so past this they are written without waiting for a pause. */
const MOST_PENDING = 1 << 23;

/** Prints a changelog as it grows. */
export async function printChangelog(query: QueryResult, printing: Printing, job: JobOptions): Promise<void> {
  const { write, now } = printing;
  const table = streamingTable(query.plan.columns, printing);
  const holdUntil = now() + HOLD_MILLISECONDS;
  const writes: (void | Promise<void>)[] = [];
  let holding = true;
  let pending = '';
  let count = 0;

  function send(): void {
    holding = false;
    const written = write(pending);
    // A failure is thrown by the next flush.
    written?.catch(() => {});
    writes.push(written);
    pending = '';
  }
  async function flush(): Promise<void> {
    if (pending) send();
    await Promise.all(writes.splice(0));
  }
  function finish(lead: string): Promise<void> {
    pending += `${count > 0 ? table.border : ''}${lead} a total of ${count} ${count > 1 ? 'rows' : 'row'}`;
    pending += `${printing.timing()}\n`;
    return flush();
  }

  await write(table.header);
  try {
    await query.run(
      {
        row(kind, row): void {
          count++;
          pending += table.line(kind, row);
          if (pending.length > MOST_PENDING) send();
        },
        drain: () => (holding && pending.length < BLOCK && now() < holdUntil ? undefined : flush()),
      },
      job,
    );
  } catch (error) {
    if (job.signal?.aborted) await finish('Query terminated, received');
    else if (!holding) await flush();
    throw error;
  }
  await finish('Received');
}

/** Runs the query to its end, then prints the table that its changelog folds to. */
export async function printFinalTable(query: QueryResult, printing: Printing, job: JobOptions): Promise<void> {
  const table = new FoldedTable();
  await query.run(table, job);
  await printRows(query.plan.columns, table.rows, printing);
}

export async function printRows(columns: readonly Column[], rows: readonly Row[], printing: Printing): Promise<void> {
  let pending = '';
  for (const line of batchTable(columns, rows, printing)) {
    pending += line;
    if (pending.length < BLOCK) continue;
    await printing.write(pending);
    pending = '';
  }
  const total = rows.length === 0 ? 'Empty set' : `${rows.length} ${rows.length > 1 ? 'rows' : 'row'} in set`;
  await printing.write(`${pending}${total}${printing.timing()}\n`);
}
