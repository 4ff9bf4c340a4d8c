import { Chart } from './chart.js';
import { CompareSide } from './compare-side.js';
import { element, panel, withCode } from './dom.js';
import { FollowField } from './follow-field.js';
import { RunButton } from './run-button.js';
import type { Screen } from './screen.js';
import { Scrubber } from './scrubber.js';
import type { Pair, Workspace } from './workspace.js';

/** Two queries side by side, under one slider. */
export class Compare implements Screen {
  readonly root: HTMLElement;
  private readonly sides: readonly CompareSide[];
  private readonly chart = new Chart();
  private readonly scrubber = new Scrubber((position) => this.drawAt(position));
  private readonly follow = new FollowField(() => this.load());
  private readonly runButton = new RunButton(
    () => this.run(),
    () => this.stop(),
  );
  private position: number;

  constructor(workspace: Workspace, pair: Pair) {
    const onActivity = (): void => this.runButton.setActivity(this.sides.map(({ activity }) => activity).find(Boolean));
    this.sides = pair.sides.map((draft, i) => new CompareSide(i === 0 ? 'a' : 'b', draft, workspace, onActivity));
    this.position = pair.row ?? 1;
    this.follow.value = pair.follow ?? '';
    const task = element('div', 'task', element('h2', '', pair.title), element('p', '', ...withCode(pair.text)));
    const actions = element('div', 'actions', this.runButton.root, this.runButton.status, this.follow.root);
    this.root = element(
      'div',
      'compare',
      ...this.sides.map(({ root }) => root),
      element(
        'div',
        'stack',
        element('section', 'panel about', task, actions),
        panel('Log rows against input rows', undefined, this.chart.root),
      ),
      this.scrubber.root,
    );
  }

  async run(): Promise<void> {
    await Promise.all(this.sides.map((side) => side.run().then(() => this.load())));
  }

  stop(): void {
    for (const { runner } of this.sides) runner.stop();
  }

  edited(): void {
    for (const side of this.sides) side.edited();
  }

  close(): void {
    for (const { runner } of this.sides) runner.cancel();
  }

  /** The slider runs over the longer input. */
  private get leader(): CompareSide {
    const [a, b] = this.sides;
    return (b.timeline?.recording.lastPosition ?? -1) > (a.timeline?.recording.lastPosition ?? -1) ? b : a;
  }

  private load(): void {
    for (const side of this.sides) side.follow(this.follow.value);
    const { timeline, followed } = this.leader;
    this.scrubber.root.hidden = !timeline;
    if (timeline) this.scrubber.load(timeline, this.position, followed?.positions);
    else this.chart.show([], 0);
  }

  private drawAt(position: number): void {
    this.position = position;
    for (const side of this.sides) side.drawAt(position, (to) => this.scrubber.goTo(to));
    const series = this.sides.flatMap(({ side, timeline }) => (timeline ? [{ side, timeline }] : []));
    this.chart.show(series, this.leader.timeline?.inputRowsAt(position) ?? 0);
  }
}
