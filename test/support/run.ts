import { splitScript } from '../../src/client/parse.js';
import type { StatementResult } from '../../src/client/result.js';
import { runInitScript, runScript } from '../../src/client/script.js';
import { Session } from '../../src/client/session.js';
import { memoryFiles } from '../../src/connectors/memory-files.js';
import { type Diagnostic, SqlError } from '../../src/diagnostics/diagnostic.js';
import type { Host } from '../../src/host.js';
import type { Column } from '../../src/sql/types.js';
import type { Row } from '../../src/sql/values.js';
import { type Change, foldStrictly } from './changelog.js';

export interface Setup {
  /** Runs first and prints nothing, like the `-i` file. */
  readonly ddl?: string;
  /** By the path that a table names. */
  readonly files?: Record<string, string | Uint8Array>;
  readonly settings?: Record<string, string>;
}

export interface TestSession {
  readonly session: Session;
  readonly host: Host;
  /** Everything reported so far. */
  readonly diagnostics: Diagnostic[];
  /** What the print connector has written so far. */
  readonly printed: string[];
}

/** A session over in-memory files, with the DDL applied. */
export async function openSession({ ddl, files = {}, settings }: Setup = {}): Promise<TestSession> {
  const diagnostics: Diagnostic[] = [];
  const printed: string[] = [];
  const host: Host = {
    files: memoryFiles(files),
    now: Date.now,
    sleep: (milliseconds) =>
      new Promise((resume) => (milliseconds > 0 ? setTimeout(resume, milliseconds) : setImmediate(resume))),
    print: (text) => void printed.push(text),
  };
  const session = new Session({ host, settings, report: (diagnostic) => void diagnostics.push(diagnostic) });
  if (ddl !== undefined) await runInitScript(session, { name: 'ddl.sql', text: ddl });
  return { session, host, diagnostics, printed };
}

export interface ScriptRun extends TestSession {
  /** What `--results-only` prints. */
  readonly text: string;
  /** False where the CLI exits with 1. The failure is the last diagnostic. */
  readonly succeeded: boolean;
}

/** Runs a script, named `query.sql`, as `flinklet -i ddl.sql -f query.sql --results-only` does. */
export async function runSql(sql: string, setup?: Setup): Promise<ScriptRun> {
  const opened = await openSession(setup);
  let text = '';
  const write = (more: string): void => {
    text += more;
  };
  const succeeded = await runScript(opened.session, { name: 'query.sql', text: sql }, { write, style: 'results' });
  return { ...opened, text, succeeded };
}

export interface QueryRun extends TestSession {
  readonly result: StatementResult;
  readonly columns: readonly Column[];
  /** Such as `['+I', 'o1', 300]`, with values in their internal form. */
  readonly changelog: readonly Change[];
  /** What the changelog folds to. Reading it throws if a row that was not there is retracted. */
  readonly table: readonly Row[];
}

/** Runs a script and gives the rows of its last statement. A failure is thrown, as a SqlError. */
export async function queryRows(sql: string, setup?: Setup): Promise<QueryRun> {
  const opened = await openSession(setup);
  const { session, diagnostics } = opened;
  let result: StatementResult = { kind: 'done' };
  let changelog: Change[] = [];
  for (const statement of splitScript({ name: 'query.sql', text: sql }, (found) => void diagnostics.push(found))) {
    result = session.execute(statement);
    changelog = await changelogOf(result);
  }
  return {
    ...opened,
    result,
    columns: result.kind === 'query' ? result.plan.columns : result.kind === 'listing' ? result.columns : [],
    changelog,
    get table() {
      return foldStrictly(changelog);
    },
  };
}

/** The diagnostic that ends a script. Throws if the script succeeds. */
export async function failureOf(sql: string, setup?: Setup): Promise<Diagnostic> {
  try {
    await queryRows(sql, setup);
  } catch (error) {
    if (error instanceof SqlError) return error.diagnostic;
    throw error;
  }
  throw new Error(`Expected a failure from: ${sql}`);
}

async function changelogOf(result: StatementResult): Promise<Change[]> {
  const changelog: Change[] = result.kind === 'listing' ? result.rows.map((row) => ['+I', ...row]) : [];
  if (result.kind === 'query') await result.run({ row: (kind, row) => void changelog.push([kind, ...row]) });
  if (result.kind === 'insert') await result.run();
  return changelog;
}
