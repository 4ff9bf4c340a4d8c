import { type SourceFile, type SourceRange, textOf } from '../../grammar/source.js';
import { client } from '../diagnostics/client.js';
import { fail, SqlError } from '../diagnostics/diagnostic.js';
import { diagnosticOf } from '../diagnostics/failure.js';
import { splitScript } from './parse.js';
import { failureText, type PrintOptions, printResult } from './print-result.js';
import type { StatementResult } from './result.js';
import type { Session } from './session.js';
import { placeOfStatement } from './statement-place.js';

export type ScriptOptions = PrintOptions;

/** `cancelled`: the signal ended it, and there is nothing to report. */
export type Outcome = 'succeeded' | 'failed' | 'cancelled' | 'quit';

export const PROMPT = 'Flink SQL> ';

/** Runs a `-i` file, which prints nothing. Throws the SqlError of the first statement that fails. */
export async function runInitScript(session: Session, source: SourceFile): Promise<void> {
  for (const statement of splitScript(source, session.report)) {
    if (session.execute(statement).kind !== 'done') {
      fail(client.notAnInitStatement(placeOfStatement(statement), textOf(statement)));
    }
  }
}

/** Runs statements until one fails or quits. False if one failed or was cancelled. */
export async function runScript(session: Session, source: SourceFile, options: ScriptOptions): Promise<boolean> {
  let separator = '';
  try {
    for (const statement of splitScript(source, session.report)) {
      const lead = separator + (options.style === 'transcript' ? echo(statement) : '');
      if (lead) await options.write(lead);
      separator = '\n';
      const outcome = await attempt(session, statement, options, (result) =>
        checkResultMode(session, result, statement),
      );
      if (outcome !== 'succeeded') return outcome === 'quit';
    }
  } catch (error) {
    // Splitting can refuse a script. Anything else here comes from `write`, and is the caller's own.
    if (!(error instanceof SqlError)) throw error;
    await options.write(separator + failureText(error.diagnostic, options.colour));
    session.report(error.diagnostic);
    return false;
  }
  if (session.openStatementSet) session.report(client.statementSetNeverEnded(session.openStatementSet));
  return true;
}

/** Runs one statement and prints its result or its failure, with no echo: the step of an interactive shell. */
export function runStatement(session: Session, statement: SourceRange, options: ScriptOptions): Promise<Outcome> {
  return attempt(session, statement, options);
}

async function attempt(
  session: Session,
  statement: SourceRange,
  options: ScriptOptions,
  inspect?: (result: StatementResult) => void,
): Promise<Outcome> {
  const { signal } = options;
  try {
    signal?.throwIfAborted();
    const result = session.execute(statement);
    inspect?.(result);
    await printResult(session, result, options);
    return result.kind === 'command' && result.command === 'quit' ? 'quit' : 'succeeded';
  } catch (error) {
    if (signal?.aborted && !(error instanceof SqlError)) return 'cancelled';
    const diagnostic = diagnosticOf(error, placeOfStatement(statement));
    // Written first: if `write` is what failed, it throws again here, and no fault of flinklet's is reported.
    await options.write(failureText(diagnostic, options.colour));
    session.report(diagnostic);
    return 'failed';
  }
}

function checkResultMode(session: Session, result: StatementResult, statement: SourceRange): void {
  if (result.kind !== 'query') return;
  const mode = session.settings.get('sql-client.execution.result-mode');
  if (mode === 'TABLEAU') return;
  session.report(client.resultModeInScript(placeOfStatement(statement), mode.toLowerCase()));
}

function echo(statement: SourceRange): string {
  const text = textOf(statement).trim();
  return `${PROMPT}${text.replace(/\r?\n/g, '\n> ')}${text.endsWith(';') ? '' : ';'}\n`;
}
