import { BLUE, painter, RED } from '../diagnostics/colour.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { JobOptions } from '../runtime/job.js';
import { STRING } from '../sql/types.js';
import { helpText } from './help.js';
import { type Printing, printChangelog, printFinalTable, printRows, type Write } from './print-query.js';
import type { ClientCommand, QueryResult, StatementResult } from './result.js';
import type { Session } from './session.js';

export interface PrintOptions extends JobOptions {
  /** Takes what goes to stdout. A promise holds the job back. */
  readonly write: Write;
  /** A transcript has each statement before its result, and timings. */
  readonly style: 'transcript' | 'results';
  readonly colour?: boolean;
}

/** The job has finished by the time this prints, and output must repeat, so there is nothing to identify. */
const JOB_ID = '0'.repeat(32);
const CLEAR_SCREEN = '\u001b[H\u001b[2J';

/** Runs a query or an insert, and prints any result as Flink's client does. */
export async function printResult(session: Session, result: StatementResult, options: PrintOptions): Promise<void> {
  const { write, colour = false } = options;
  const listing: Printing = {
    write,
    now: () => session.host.now(),
    timing: () => '',
    timeZone: 'UTC',
    maxWidth: Number.POSITIVE_INFINITY,
  };
  switch (result.kind) {
    case 'done':
      return write(info('Execute statement succeeded.', colour));
    case 'listing':
      return printRows(result.columns, result.rows, { ...listing, nullText: '' });
    case 'explanation':
      return printRows([{ name: 'result', type: STRING }], [[await result.text()]], listing);
    case 'query':
      return printQuery(session, result, listing, options);
    case 'insert': {
      const report = insertReport(session.settings.get('table.dml-sync'), colour);
      await result.run(options);
      return write(report);
    }
    case 'command':
      return write(commandText(result, colour));
    default:
      return result satisfies never;
  }
}

/** The block on stdout. Its wording tells a refusal of Flink's from a limit of flinklet's. */
export function failureText(diagnostic: Diagnostic, colour = false): string {
  const { kind, flink, message } = diagnostic;
  const reason = kind === 'rejected' && flink ? flink : `${flink ? `${flink}\n` : ''}flinklet: ${message}`;
  return `${painter(colour)(RED, `[ERROR] Could not execute SQL statement. Reason:\n${reason}`)}\n`;
}

function printQuery(session: Session, query: QueryResult, base: Printing, options: PrintOptions): Promise<void> {
  const { settings } = session;
  const started = base.now();
  const timed = options.style === 'transcript' && settings.get('sql-client.display.print-time-cost');
  const printing: Printing = {
    ...base,
    timeZone: settings.timeZone,
    maxWidth: settings.get('table.display.max-column-width'),
    timing: () => (timed ? ` (${((base.now() - started) / 1000).toFixed(2)} seconds)` : ''),
  };
  const showsLog = query.plan.mode === 'streaming' && settings.get('sql-client.execution.result-mode') !== 'TABLE';
  return (showsLog ? printChangelog : printFinalTable)(query, printing, options);
}

function insertReport(synchronous: boolean, colour: boolean): string {
  if (synchronous) return info('Complete execution of the SQL update statement.', colour);
  const submitting = info('Submitting SQL update statement to the cluster...', colour);
  const submitted = info('SQL update statement has been successfully submitted to the cluster:', colour);
  return `${submitting}${submitted}Job ID: ${JOB_ID}\n\n`;
}

function commandText({ command }: ClientCommand, colour: boolean): string {
  if (command === 'quit') return info('Exiting Flink SQL CLI Client...', colour);
  if (command === 'help') return helpText();
  return colour ? CLEAR_SCREEN : '';
}

function info(message: string, colour: boolean): string {
  return `${painter(colour)(BLUE, `[INFO] ${message}`)}\n`;
}
