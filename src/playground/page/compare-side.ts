import type { Problem, Run } from '../protocol.js';
import { countUpTo, type Followed, Timeline } from '../timeline.js';
import { button, type Child, download, element, emptyState, icon, rowCount, show } from './dom.js';
import type { Draft } from './drafts.js';
import { Editor } from './editor.js';
import { problemCard } from './messages.js';
import { noResult, RunNotice } from './notice.js';
import { ScriptRunner } from './script-runner.js';
import { logModel, opCounts } from './tables.js';
import { VirtualTable } from './virtual-table.js';
import type { Workspace } from './workspace.js';

/** One of two compared queries: its editor, and the changelog of its last query. */
export class CompareSide {
  readonly root: HTMLElement;
  readonly runner: ScriptRunner;
  timeline: Timeline | undefined;
  followed: Followed | undefined;
  activity: string | undefined;
  private readonly editor = new Editor();
  private readonly messages = element('div', { class: 'messages', 'aria-live': 'polite' });
  private readonly summary = element('div', 'summary');
  private readonly notice = new RunNotice();
  private readonly outlet = element('div', 'outlet');
  private readonly reasons = element('footer', 'reasons');
  private readonly log: VirtualTable;
  private last: { readonly run: Run; readonly texts: string } | undefined;

  constructor(
    readonly side: string,
    private readonly draft: Draft,
    workspace: Workspace,
    onActivity: () => void,
  ) {
    const letter = side.toUpperCase();
    this.log = new VirtualTable(`Changelog ${letter}`);
    this.runner = new ScriptRunner(workspace, () => draft, {
      problems: (problems) => this.showProblems(problems),
      schema: (schema) => this.editor.complete(schema),
      busy: (activity) => {
        this.activity = activity;
        onActivity();
      },
    });
    const reset = (): void => {
      draft.text = draft.original;
    };
    const header = element(
      'header',
      '',
      element('span', `letter side-${side}`, letter),
      element('h2', '', draft.name),
      element(
        'span',
        'aside',
        button('quiet', reset, 'Reset'),
        button(
          { class: 'quiet', 'aria-label': `Save ${draft.name}` },
          () => download(draft.name, draft.text),
          icon('save'),
          '.sql',
        ),
      ),
    );
    this.root = element(
      'section',
      'panel side',
      header,
      this.editor.root,
      this.messages,
      this.summary,
      this.notice.root,
      this.outlet,
    );
    this.editor.open(draft);
  }

  async run(): Promise<void> {
    const { texts } = this.runner;
    const run = await this.runner.run();
    if (!run) return;
    const result = run.results.findLast(({ kind }) => kind === 'changelog');
    const recording = result?.kind === 'changelog' ? result.recording : undefined;
    this.timeline = recording && new Timeline(recording);
    this.last = { run, texts };
    const unanswered =
      this.draft.text === '' && emptyState('No query yet', `Write one here, or answer ${this.draft.name} first.`);
    show(this.outlet, recording ? this.log.root : unanswered || noResult(run), recording && this.reasons);
    show(
      this.summary,
      recording && element('b', '', rowCount(recording.ops.length, 'log row')),
      recording && opCounts(recording.counts[recording.counts.length - 1]),
    );
    this.updateNotice();
  }

  edited(): void {
    this.editor.catchUp();
    this.updateNotice();
    this.runner.lintSoon();
  }

  follow(value: string): void {
    this.followed = value ? this.timeline?.follow(value) : undefined;
  }

  drawAt(position: number, goTo: (position: number) => void): void {
    const { timeline } = this;
    if (!timeline) return;
    const only = this.followed?.logRows;
    this.log.show(logModel(timeline, { only, position, goTo }));
    const [from, to] = [position - 1, position]
      .map((at) => timeline.logLengthAt(at))
      .map((length) => (only ? countUpTo(only, length - 1) : length));
    this.log.reveal(Math.max(0, from - 2), to + 1);
    show(this.reasons, ...lastReasons(timeline, position));
  }

  private updateNotice(): void {
    this.notice.update(this.timeline && this.last?.run, this.last?.texts !== this.runner.texts);
  }

  private showProblems(problems: readonly Problem[]): void {
    this.editor.mark(problems, 'script');
    const here = problems.map((problem) => (problem.span?.in === 'ddl' ? { ...problem, span: undefined } : problem));
    show(this.messages, ...here.map((problem) => problemCard(problem, (span) => this.editor.reveal(span))));
  }
}

/** Why the last operator that gave a reason did what it did with this input row. */
function lastReasons({ recording: { steps, operators } }: Timeline, position: number): Child[] {
  const explained = steps[position - 1]?.step.actions.filter(({ reason }) => reason !== undefined) ?? [];
  const last = explained.at(-1)?.operator;
  if (last === undefined) return [];
  const reasons = new Set(explained.filter(({ operator }) => operator === last).map(({ reason }) => reason));
  return [element('b', '', `${operators[last].name} `), element('i', '', [...reasons].slice(0, 4).join(', then '))];
}
