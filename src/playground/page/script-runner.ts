import type { Answer, Argument, Calls, Lint, Problem, Run } from '../protocol.js';
import { debounced, grouped } from './dom.js';
import type { Draft } from './drafts.js';
import { Engine } from './engine.js';
import { faultProblem } from './messages.js';
import { textsOf, type Workspace } from './workspace.js';

const TYPING_PAUSE = 500;
const STOPPED: Run = { outcome: 'stopped', results: [], problems: [] };

export interface RunnerEvents {
  problems(problems: readonly Problem[]): void;
  schema(schema: Lint['schema']): void;
  /** `activity` is undefined once the work has ended. */
  busy(activity: string | undefined): void;
}

/** Does one editor's work in the background: what the user asks for, and the marking of mistakes as they type. */
export class ScriptRunner {
  private readonly engine = new Engine();
  private readonly linter = new Engine();
  private latest: object | undefined;
  /** The texts that the problems on show belong to. */
  private judged = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly draft: () => Draft,
    private readonly events: RunnerEvents,
  ) {}

  get texts(): string {
    return textsOf(this.workspace.scriptsOf(this.draft()));
  }

  readonly lintSoon = debounced(TYPING_PAUSE, () => void this.lint());

  /** Undefined if later work has taken its place. */
  async run(): Promise<Run | undefined> {
    this.lintSoon();
    const { texts } = this;
    const outcome = await this.perform('Running', 'run', this.workspace.jobOf(this.draft()));
    if (!outcome) return undefined;
    const run = outcome.answer ?? STOPPED;
    this.report(texts, run.problems);
    return run;
  }

  /** Shows problems, unless the texts that they are about have since changed. */
  report(texts: string, problems: readonly Problem[]): boolean {
    if (texts !== this.texts) return false;
    this.judged = texts;
    this.events.problems(problems);
    return true;
  }

  /** Undefined if it failed or later work has taken its place. There is no `answer` if it was stopped. */
  async perform<Name extends keyof Calls>(
    activity: string,
    call: Name,
    argument: Argument<Name>,
  ): Promise<{ answer?: Answer<Name> } | undefined> {
    const turn = {};
    this.latest = turn;
    this.events.busy(`${activity}…`);
    try {
      const answer = await this.engine.call(
        call,
        argument,
        (rows) => rows > 0 && this.events.busy(`${activity}… ${grouped(rows)} rows read`),
      );
      return this.latest === turn ? { answer } : undefined;
    } catch (error) {
      this.report(this.texts, [faultProblem(error)]);
      return undefined;
    } finally {
      if (this.latest === turn) this.events.busy(undefined);
    }
  }

  stop(): void {
    this.engine.stop();
  }

  /** For when its editor leaves the screen. */
  cancel(): void {
    this.latest = undefined;
    this.engine.end();
    this.linter.end();
  }

  private async lint(): Promise<void> {
    const { texts } = this;
    const lint = await this.linter.call('lint', this.workspace.scriptsOf(this.draft())).catch(() => undefined);
    if (!lint) return;
    this.events.schema(lint.schema);
    if (texts !== this.judged) this.report(texts, lint.problems);
  }
}
