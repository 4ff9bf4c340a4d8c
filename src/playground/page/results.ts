import type { Result, Run } from '../protocol.js';
import { Timeline } from '../timeline.js';
import { element, grouped, panel, rowCount, show } from './dom.js';
import { FollowField } from './follow-field.js';
import { noResult, RunNotice } from './notice.js';
import { planView } from './plan-view.js';
import { Stepper } from './stepper.js';
import { foldedModel, logModel, opCounts, plainModel } from './tables.js';
import { Tabs } from './tabs.js';
import { type TableModel, VirtualTable } from './virtual-table.js';

const VIEWS = { changelog: 'Changelog', stepper: 'Step through', plan: 'Plan', listing: 'Table' };
type View = keyof typeof VIEWS;

const VIEWS_OF: Record<Result['kind'], readonly View[]> = {
  changelog: ['changelog', 'stepper', 'plan'],
  explanation: ['plan'],
  listing: ['listing'],
};

/** The right half of the page: what a run gave. */
export class Results {
  private readonly tabs = new Tabs<View>('Views of the result', (view) => this.draw(view));
  private readonly picker = element('select', { 'aria-label': 'Statement' });
  private readonly follow = new FollowField(() => this.draw(this.view));
  private readonly notice = new RunNotice();
  private readonly body = element('div', { class: 'view', role: 'tabpanel' });
  private readonly stepper = new Stepper();
  readonly root = element(
    'section',
    { class: 'results', 'aria-label': 'Results' },
    element('div', 'bar', this.tabs.root, this.picker, this.follow.root),
    this.notice.root,
    this.body,
  );
  private run: Run | undefined;
  private result: Result | undefined;
  private timeline: Timeline | undefined;
  private view: View = 'changelog';
  /** The view that the user last chose for a query, which a statement with no choice of views leaves alone. */
  private chosen: View = 'changelog';

  constructor() {
    this.picker.addEventListener('change', () => this.pick(this.picker.selectedIndex));
  }

  /** Without a run, it goes blank. */
  show(run?: Run): void {
    const results = run?.results ?? [];
    this.run = run;
    show(
      this.picker,
      ...results.map(({ place }, i) => element('option', '', `Statement ${i + 1} of ${results.length} (${place})`)),
    );
    this.picker.hidden = results.length < 2;
    this.picker.selectedIndex = results.length - 1;
    this.pick(results.length - 1);
    this.setStale(false);
  }

  setStale(isStale: boolean): void {
    this.notice.update(this.result && this.run, isStale);
  }

  private pick(index: number): void {
    this.result = this.run?.results[index];
    this.timeline = this.result?.kind === 'changelog' ? new Timeline(this.result.recording) : undefined;
    this.stepper.rewind();
    const views = VIEWS_OF[this.result?.kind ?? 'changelog'];
    this.tabs.offer(views.map((view) => [view, VIEWS[view]]));
    this.tabs.select(views.includes(this.chosen) ? this.chosen : views[0]);
  }

  private draw(view: View): void {
    const { result, timeline, run } = this;
    this.view = view;
    if (!result || timeline) this.chosen = view;
    this.follow.root.hidden = !timeline || view === 'plan';
    if (!result) show(this.body, run && noResult(run));
    else if (result.kind === 'listing')
      show(this.body, tablePanel('Table', plainModel(result.columns, result.rows, 'UTC')));
    else if (!timeline || view === 'plan') show(this.body, planView(result.plan, timeline?.recording.counts));
    else if (view === 'changelog') this.drawChangelog(timeline);
    else {
      show(this.body, this.stepper.root);
      this.stepper.load(timeline, this.follow.value ? timeline.follow(this.follow.value).positions : undefined);
    }
  }

  private drawChangelog(timeline: Timeline): void {
    const { counts, lastPosition, ops } = timeline.recording;
    const only = this.follow.value ? timeline.follow(this.follow.value).logRows : undefined;
    const goTo = (position: number): void => {
      this.tabs.select('stepper');
      this.stepper.scrubber.goTo(position);
      this.stepper.scrubber.focus();
    };
    const whole = timeline.tableAt(lastPosition);
    const followed = new Set(only);
    const table = only ? whole.filter((logRow) => followed.has(logRow)) : whole;
    const log = tablePanel(
      'Changelog',
      logModel(timeline, { only, goTo }),
      ops.length,
      opCounts(counts[counts.length - 1]),
    );
    log.append(
      element('footer', '', `From ${rowCount(timeline.inputRows, 'input row')}. Select a row to see why it appeared.`),
    );
    show(
      this.body,
      element('div', 'changelog', log, tablePanel('Table it folds to', foldedModel(timeline, table), whole.length)),
    );
  }
}

function tablePanel(title: string, model: TableModel, total = model.size, extra?: HTMLElement): HTMLElement {
  const table = new VirtualTable(title);
  table.show(model);
  const size = `${model.size < total ? `${grouped(model.size)} of ` : ''}${rowCount(total)}`;
  return panel(title, element('span', 'aside', element('span', 'size', size), extra), table.root);
}
