// What the page asks of its worker, and what it gets back.
import type { SourceFile } from '../../grammar/source.js';
import type { DiagnosticKind } from '../diagnostics/diagnostic.js';
import type { Folder } from '../lab/lab.js';
import type { Column } from '../sql/types.js';
import type { Row } from '../sql/values.js';
import type { Recording } from './recording.js';

export interface Scripts {
  readonly ddl: SourceFile;
  readonly script: SourceFile;
  readonly settings: Readonly<Record<string, string>>;
}

export interface Job extends Scripts {
  readonly data: Folder;
}

/** A diagnostic, or a finding of Check. */
export interface Problem {
  readonly kind: DiagnosticKind | 'finding';
  readonly message: string;
  readonly fix?: string;
  readonly details: readonly string[];
  readonly place?: string;
  readonly span?: { readonly in: 'ddl' | 'script'; readonly from: number; readonly to: number };
}

/** What one statement gave. A statement set gives one for each of its inserts. */
export type Result = { readonly place: string } & (
  | { readonly kind: 'changelog'; readonly recording: Recording; readonly plan: PlanView }
  | { readonly kind: 'explanation'; readonly plan: PlanView }
  | { readonly kind: 'listing'; readonly columns: readonly Column[]; readonly rows: readonly Row[] }
);

export interface PlanView {
  readonly operators: Recording['operators'];
  /** As EXPLAIN prints it. */
  readonly text: string;
}

export interface Run {
  readonly outcome: 'succeeded' | 'failed' | 'stopped';
  readonly results: readonly Result[];
  readonly problems: readonly Problem[];
}

export interface Lint {
  readonly problems: readonly Problem[];
  /** The columns of each table and view, for completion. */
  readonly schema: Readonly<Record<string, readonly string[]>>;
}

export interface Calls {
  /** Plans each statement, and runs none. */
  lint(scripts: Scripts): Promise<Lint>;
  run(job: Job): Promise<Run>;
  /** What the CLI prints. Undefined if it was stopped or grew too large. */
  output(job: Job): Promise<string | undefined>;
  /** Gives no problems if the step passes. */
  check(request: Scripts & { readonly lab: Folder; readonly step: string }): Promise<readonly Problem[]>;
}

export type Argument<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Answer<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

export type Request = 'stop' | { readonly call: keyof Calls; readonly argument: unknown };
export type Reply =
  | { readonly isStopping: true }
  | { readonly rowsRead: number }
  | { readonly answer: unknown }
  | { readonly fault: string };
