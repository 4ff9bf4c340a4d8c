// Runs a script's statements with a recorder on each job.
import type { SourceFile, SourceRange } from '../../grammar/source.js';
import { splitScript } from '../client/parse.js';
import type { InsertResult, QueryResult, StatementResult } from '../client/result.js';
import type { Session } from '../client/session.js';
import { placeOfStatement } from '../client/statement-place.js';
import { client } from '../diagnostics/client.js';
import { diagnosticOf } from '../diagnostics/failure.js';
import type { Plan } from '../planner/physical.js';
import type { JobOptions, RowConsumer } from '../runtime/job.js';
import { type StepListener, StepRecorder } from './recorder.js';

/** Gives each statement's result to `handle`, which runs it if it wants to. Reports the failure, and then gives false. */
export async function forEachResult(
  session: Session,
  source: SourceFile,
  handle: (result: StatementResult, statement: SourceRange) => void | Promise<void>,
  isCallersOwn: (error: unknown) => boolean = () => false,
): Promise<boolean> {
  let statement: SourceRange | undefined;
  try {
    for (statement of splitScript(source, session.report)) {
      const result = session.execute(statement);
      if (result.kind === 'command' && result.command === 'quit') return true;
      await handle(result, statement);
    }
  } catch (error) {
    if (isCallersOwn(error)) throw error;
    session.report(diagnosticOf(error, statement && placeOfStatement(statement)));
    return false;
  }
  if (session.openStatementSet) session.report(client.statementSetNeverEnded(session.openStatementSet));
  return true;
}

export function plansOf(job: QueryResult | InsertResult): readonly Plan[] {
  return job.kind === 'query' ? [job.plan] : job.plans;
}

/** The steps up to a failure are passed on too, the failing row's among them. */
export async function observe(
  job: QueryResult | InsertResult,
  listenTo: (plan: Plan) => StepListener,
  { signal, onProgress }: Omit<JobOptions, 'observer'> = {},
): Promise<void> {
  const observer = new StepRecorder(plansOf(job), listenTo);
  const options: JobOptions = { signal, observer, onProgress };
  // Between blocks no step is under way, and a slow source may keep the next one waiting.
  const consumer: RowConsumer = { row() {}, drain: () => observer.flush() };
  try {
    await (job.kind === 'query' ? job.run(consumer, options) : job.run(options));
  } finally {
    observer.finish();
  }
}
