import { cellPrinters } from '../../client/cells.js';
import { countUpTo, type Timeline } from '../timeline.js';
import { button, type Child, element, grouped, icon, show } from './dom.js';

const DIRECTIONS: Readonly<Record<string, 1 | -1>> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** Moves through the input, and shows the row that it is at. */
export class Scrubber {
  readonly root: HTMLElement;
  private readonly slider = element('input', { type: 'range', min: 1, 'aria-label': 'Input row' });
  private readonly readout = element('output', 'readout');
  private readonly inputRow = element('div', 'input-row');
  private timeline: Timeline | undefined;
  /** The positions that one step goes to, when a value is followed. */
  private stops: readonly number[] | undefined;

  constructor(private readonly onMove: (position: number) => void) {
    const control = (name: Parameters<typeof icon>[0], label: string, act: () => void): HTMLElement =>
      button({ class: 'square', 'aria-label': label, title: label }, act, icon(name));
    const controls = element(
      'div',
      'button-group',
      control('first', 'First row', () => this.goTo(this.stops?.[0] ?? 1)),
      control('back', 'Previous row', () => this.step(-1)),
      control('forward', 'Next row', () => this.step(1)),
      control('last', 'Last row', () => this.goTo(this.stops?.at(-1) ?? Infinity)),
    );
    this.root = element(
      'div',
      'scrubber',
      element('div', 'transport', controls, this.slider, this.readout),
      this.inputRow,
    );
    this.slider.addEventListener('input', () => this.goTo(this.position));
    this.root.addEventListener('keydown', (event) => {
      if (!Object.hasOwn(DIRECTIONS, event.key)) return;
      event.preventDefault();
      this.step(DIRECTIONS[event.key]);
    });
  }

  get position(): number {
    return this.slider.valueAsNumber;
  }

  /** With `stops`, it starts at the first of them. */
  load(timeline: Timeline, position: number, stops?: readonly number[]): void {
    this.timeline = timeline;
    this.stops = stops;
    this.slider.max = String(Math.max(1, timeline.recording.lastPosition));
    this.goTo(!stops || stops.includes(position) ? position : (stops[0] ?? position));
  }

  goTo(wanted: number): void {
    const { timeline, stops } = this;
    if (!timeline) return;
    this.slider.valueAsNumber = Math.min(wanted, Number(this.slider.max));
    const { position } = this;
    const where = timeline.isEnd(position)
      ? 'End of input'
      : `Row ${grouped(timeline.inputRowsAt(position))} of ${grouped(timeline.inputRows)}`;
    const match = stops ? stops.indexOf(position) + 1 : 0;
    const matches =
      stops && (match > 0 ? `match ${grouped(match)} of ${grouped(stops.length)}` : `${grouped(stops.length)} matches`);
    this.slider.setAttribute('aria-valuetext', where);
    show(this.readout, element('b', '', where), matches && element('span', '', ` ${matches}`));
    show(this.inputRow, ...inputRowAt(timeline, position));
    this.onMove(position);
  }

  focus(): void {
    this.slider.focus();
  }

  private step(direction: 1 | -1): void {
    const { stops, position } = this;
    if (!stops?.length) this.goTo(position + direction);
    else this.goTo(stops[direction > 0 ? countUpTo(stops, position) : countUpTo(stops, position - 1) - 1] ?? position);
  }
}

function inputRowAt(timeline: Timeline, position: number): Child[] {
  const { steps, operators, timeZone } = timeline.recording;
  const step = steps[position - 1]?.step;
  if (!step)
    return [
      element(
        'span',
        'note',
        `The page keeps the first ${grouped(timeline.inputRowsAt(steps.length))} input rows of this run.`,
      ),
    ];
  const { table, columns } = operators[step.source];
  const { row } = step;
  const source = element('span', 'source', table);
  if (!row) return [source, element('span', 'note', 'has no more rows, so whatever waits is released.')];
  const fields = cellPrinters(columns, timeZone).map((print, i) =>
    element('span', 'field', element('small', '', columns[i].name), print(row[i])),
  );
  return [source, ...fields];
}
