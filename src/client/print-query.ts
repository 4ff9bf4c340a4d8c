import { BLOCK, TextOutput, type Write } from '../connectors/text-output.js';
import type { JobOptions } from '../runtime/job.js';
import type { Column } from '../sql/types.js';
import type { Row } from '../sql/values.js';
import { FoldedTable } from './fold.js';
import type { QueryResult } from './result.js';
import { batchTable, streamingTable, type TableStyle } from './tables.js';

export type { Write };

export interface Printing extends TableStyle {
  readonly write: Write;
  readonly now: () => number;
  /** What follows the row count: the time taken, or nothing. */
  readonly timing: () => string;
}

/** Flink prints no rows when a small job fails, so the first rows wait this long, or until there is this much text. */
const HOLD = { milliseconds: 1000, betweenInputBlocks: 1 << 16, withinOne: 1 << 20 };

/** Prints a changelog as it grows. */
export async function printChangelog(query: QueryResult, printing: Printing, job: JobOptions): Promise<void> {
  const { write, now } = printing;
  const table = streamingTable(query.plan.columns, printing);
  const holdUntil = now() + HOLD.milliseconds;
  let holding = true;
  let count = 0;
  const output = new TextOutput((text) => {
    holding = false;
    return write(text);
  }, HOLD.withinOne);

  function finish(lead: string): Promise<void> {
    const total = `${lead} a total of ${count} ${count > 1 ? 'rows' : 'row'}${printing.timing()}\n`;
    output.add(count > 0 ? table.border + total : total);
    return output.flush();
  }

  await write(table.header);
  try {
    await query.run(
      {
        row(kind, row): void {
          count++;
          output.add(table.line(kind, row));
        },
        drain: () =>
          holding && output.pendingLength < HOLD.betweenInputBlocks && now() < holdUntil ? undefined : output.flush(),
      },
      job,
    );
  } catch (error) {
    if (job.signal?.aborted) await finish('Query terminated, received');
    else if (!holding) await output.flush();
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
