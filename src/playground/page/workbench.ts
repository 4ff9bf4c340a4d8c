import type { Problem, Run } from '../protocol.js';
import { button, download, element, icon, show, withCode } from './dom.js';
import type { Draft } from './drafts.js';
import { Editor } from './editor.js';
import { passedCard, problemCard } from './messages.js';
import { Results } from './results.js';
import { RunButton } from './run-button.js';
import type { Screen } from './screen.js';
import { ScriptRunner } from './script-runner.js';
import { Tabs } from './tabs.js';
import type { Preset, Workspace } from './workspace.js';

/** One script: its task, its editor and its results. */
export class Workbench implements Screen {
  readonly root: HTMLElement;
  private readonly task = element('div', 'task');
  private readonly tabs = new Tabs<Draft>('Files', (draft) => this.display(draft));
  private readonly editor = new Editor();
  private readonly messages = element('div', { class: 'messages', 'aria-live': 'polite' });
  private readonly results = new Results();
  private readonly runButton = new RunButton(
    () => this.run(),
    () => this.stop(),
  );
  private readonly checkButton = button('', () => this.check(), icon('check'), 'Check');
  private readonly resetButton = button(
    { class: 'quiet', title: 'Go back to the original text. Ctrl+Z undoes it.' },
    () => this.reset(),
    'Reset',
  );
  private readonly runner: ScriptRunner;
  private preset: Preset;
  /** What Run runs: the answer or the solution, whichever was last in the editor. */
  private script: Draft;
  private displayed: Draft;
  private problems: readonly Problem[] = [];
  private textsOfRun = '';

  constructor(private readonly workspace: Workspace) {
    [this.preset] = workspace.presets;
    this.script = this.preset.draft;
    this.displayed = this.script;
    this.runner = new ScriptRunner(workspace, () => this.script, {
      problems: (problems) => this.showProblems(problems),
      schema: (schema) => this.editor.complete(schema),
      busy: (activity) => this.runButton.setActivity(activity),
    });
    const saver = (suffix: string, act: () => void): HTMLElement =>
      button({ class: 'quiet', 'aria-label': `Save ${suffix}` }, act, icon('save'), suffix);
    const actions = element(
      'div',
      'actions',
      this.runButton.root,
      this.checkButton,
      this.runButton.status,
      saver('.sql', () => download(this.displayed.name, this.displayed.text)),
      saver('.out', () => this.saveOutput()),
    );
    const bar = element('div', 'bar', this.tabs.root, this.resetButton);
    const author = element(
      'section',
      { class: 'author', 'aria-label': 'Script' },
      this.task,
      bar,
      this.editor.root,
      this.messages,
      actions,
    );
    this.root = element('div', 'workbench', author, this.results.root);
  }

  open(preset: Preset): void {
    const { step, draft, solution } = preset;
    const { presets, ddl } = this.workspace;
    this.preset = preset;
    this.script = draft;
    const title = step ? `Step ${presets.indexOf(preset)} of ${presets.length - 1}: ${step.name}` : preset.label;
    const task = step?.task ?? `Run any Flink SQL on the tables in \`${ddl.name}\`. Your edits stay in this browser.`;
    show(this.task, element('h2', '', title), element('p', '', ...withCode(task)));
    this.checkButton.hidden = !step;
    this.tabs.offer([[draft, draft.name], [ddl, ddl.name], ...(solution ? [[solution, 'Solution'] as const] : [])]);
    this.tabs.select(draft);
    this.startAfresh();
  }

  async run(): Promise<Run | undefined> {
    const { texts } = this.runner;
    const run = await this.runner.run();
    if (!run) return undefined;
    this.textsOfRun = texts;
    this.results.show(run);
    this.results.setStale(texts !== this.runner.texts);
    return run;
  }

  stop(): void {
    this.runner.stop();
  }

  edited(): void {
    this.editor.catchUp();
    this.results.setStale(this.textsOfRun !== this.runner.texts);
    this.runner.lintSoon();
  }

  close(): void {
    this.runner.cancel();
  }

  private startAfresh(): void {
    this.showProblems([]);
    this.results.show();
    this.run();
  }

  private display(draft: Draft): void {
    this.displayed = draft;
    this.editor.open(draft);
    this.resetButton.hidden = draft.isFixed ?? false;
    if (draft === this.workspace.ddl || draft === this.script) {
      this.markEditor();
    } else {
      this.script = draft;
      this.startAfresh();
    }
  }

  private markEditor(): void {
    this.editor.mark(this.problems, this.displayed === this.workspace.ddl ? 'ddl' : 'script');
  }

  private showProblems(problems: readonly Problem[]): void {
    this.problems = problems;
    this.markEditor();
    const reveal = (span: NonNullable<Problem['span']>): void => {
      this.tabs.select(span.in === 'ddl' ? this.workspace.ddl : this.script);
      this.editor.reveal(span);
    };
    show(this.messages, ...problems.map((problem) => problemCard(problem, reveal)));
  }

  private reset(): void {
    this.displayed.text = this.displayed.original;
  }

  private async check(): Promise<void> {
    const { workspace, runner, script } = this;
    const { step, draft } = this.preset;
    const run = await this.run();
    if (!step || !run || run.outcome === 'stopped') return;
    const [scripts, texts] = [workspace.scriptsOf(script), runner.texts];
    const findings = (await runner.perform('Checking', 'check', { ...scripts, lab: workspace.lab, step: step.name }))
      ?.answer;
    if (!findings || !runner.report(texts, findings) || findings.length > 0) return;
    show(this.messages, passedCard());
    if (script === draft) workspace.markPassed(step, scripts);
  }

  private async saveOutput(): Promise<void> {
    const { script, runner } = this;
    const text = (await runner.perform('Saving', 'output', this.workspace.jobOf(script)))?.answer;
    if (text !== undefined) download(`${script.name.replace(/\.sql$/i, '')}.out`, text);
  }
}
