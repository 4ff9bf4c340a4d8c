import { type Line, Narrator } from '../../trace/narrator.js';
import type { RecordedStep } from '../recording.js';
import type { Timeline } from '../timeline.js';
import { element, emptyState, grouped, panel, rowCount, show } from './dom.js';
import { Scrubber } from './scrubber.js';
import { foldedModel, opBadge, opClass, plainModel, smallTable } from './tables.js';
import { VirtualTable } from './virtual-table.js';

const MOST_LINES = 100;

/** Shows one input row at a time: what each operator did with it, what each then holds, and the result so far. */
export class Stepper {
  readonly scrubber = new Scrubber((position) => this.draw(position));
  private readonly work = element('div', { class: 'work', tabindex: 0, role: 'group', 'aria-label': 'Operators' });
  private readonly states = element('div', { class: 'states', tabindex: 0, role: 'group', 'aria-label': 'State' });
  private readonly statePanel = panel(
    'State',
    element('span', 'aside', 'after this row, latest key first'),
    this.states,
  );
  private readonly table = new VirtualTable('Result so far');
  private readonly tableSize = element('span', 'aside');
  readonly root = element(
    'div',
    'stepper',
    this.scrubber.root,
    panel('Operators', undefined, this.work),
    element('div', 'stack', this.statePanel, panel('Result so far', this.tableSize, this.table.root)),
  );
  private timeline: Timeline | undefined;
  private position = 1;

  load(timeline: Timeline, stops: readonly number[] | undefined): void {
    this.timeline = timeline;
    this.scrubber.load(timeline, this.position, stops);
  }

  rewind(): void {
    this.position = 1;
  }

  private draw(position: number): void {
    const { timeline } = this;
    if (!timeline) return;
    this.position = position;
    const { steps } = timeline.recording;
    const recorded: RecordedStep | undefined = steps[position - 1];
    const limit = `Operators and state are kept for the first ${rowCount(timeline.inputRowsAt(steps.length), 'input row')}. The result goes on to the end, and flinklet trace has no limit.`;
    show(this.work, ...(recorded ? operatorCards(timeline, recorded) : [emptyState('Past the recorded rows', limit)]));
    this.statePanel.hidden = !recorded?.states.some(Boolean);
    show(this.states, ...(recorded ? stateTables(timeline, recorded) : []));

    const logRows = timeline.tableAt(position);
    const newFrom = timeline.logLengthAt(position - 1);
    this.table.show(foldedModel(timeline, logRows, newFrom));
    this.tableSize.textContent = `${rowCount(logRows.length)}, from ${rowCount(timeline.logLengthAt(position), 'log row')}`;
    const first = logRows.findIndex((logRow) => logRow >= newFrom);
    const last = logRows.findLastIndex((logRow) => logRow >= newFrom);
    if (first >= 0) this.table.reveal(Math.max(0, first - 1), last + 2);
  }
}

function operatorCards({ recording: { operators, timeZone } }: Timeline, { step }: RecordedStep): HTMLElement[] {
  const byOperator = new Narrator(operators, timeZone).linesOf(step);
  return operators.map(({ name, line }, operator) => {
    const lines = byOperator.get(operator) ?? [];
    const rest = lines.length - MOST_LINES;
    return element(
      'article',
      lines.length > 0 ? 'operator' : 'operator idle',
      element('h3', { title: line }, name, lines.length === 0 && element('small', '', 'nothing to do')),
      ...lines.slice(0, MOST_LINES).map(lineElement),
      rest > 0 && element('p', 'line why', `and ${grouped(rest)} more lines`),
    );
  });
}

function lineElement(line: Line): HTMLElement {
  const role = line.role !== 'why' && element('small', 'role', line.role);
  if ('text' in line) return element('p', `line ${line.role}`, role, element('span', 'cells', line.text));
  const cells = element('span', 'cells', ...line.cells.map((cell) => element('span', '', cell)));
  return element('p', `line ${line.role} ${opClass(line.kind)}`, role, opBadge(line.kind), cells);
}

function stateTables({ recording }: Timeline, { states }: RecordedStep): HTMLElement[] {
  return recording.operators.flatMap(({ name }, operator) => {
    const columns = recording.stateColumns[operator];
    const state = states[operator];
    if (!columns || !state) return [];
    const { rows, total } = state;
    const size = rows.length < total ? `${rows.length} of ${grouped(total)}` : rowCount(total);
    const title = element('h3', '', name, element('small', '', size));
    return [element('div', 'state', title, smallTable(plainModel(columns, rows, recording.timeZone)))];
  });
}
