import type { Timeline } from '../timeline.js';
import { element, grouped, show, svg } from './dom.js';

export interface Series {
  /** `a` or `b`: a solid or a dashed line. */
  readonly side: string;
  readonly timeline: Timeline;
}

const MARGIN = { top: 28, right: 64, bottom: 44, left: 58 };
const POINTS = 300;

/** Log rows against input rows, a line for each query. */
export class Chart {
  readonly root = element('div', 'chart');
  private series: readonly Series[] = [];
  private inputRow = 0;

  constructor() {
    new ResizeObserver(() => this.draw()).observe(this.root);
  }

  show(series: readonly Series[], inputRow: number): void {
    this.series = series;
    this.inputRow = inputRow;
    this.draw();
  }

  private draw(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    const { series } = this;
    if (series.length === 0 || width === 0) {
      show(this.root);
      return;
    }
    const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
    const inputs = Math.max(1, ...series.map(({ timeline }) => timeline.inputRows));
    const logs = Math.max(1, ...series.map(({ timeline }) => timeline.recording.ops.length));
    const x = (rows: number): number => left + (rows / inputs) * (right - left);
    const y = (rows: number): number => bottom - (rows / logs) * (bottom - top);
    const text = (content: string, atX: number, atY: number, anchor: string, name?: string): SVGElement =>
      svg('text', { x: atX, y: atY, 'text-anchor': anchor, class: name }, content);

    const totals = series.map(({ timeline }) => timeline.recording.ops.length);
    const areClose = series.length > 1 && Math.abs(y(totals[0]) - y(totals[1])) < 16;
    const lines = series.flatMap(({ side, timeline }, i) => {
      const { lastPosition } = timeline.recording;
      const positions = Array.from({ length: POINTS + 1 }, (_, n) => Math.round((n * lastPosition) / POINTS));
      const points = positions.map(
        (at) => `${x(timeline.inputRowsAt(at)).toFixed(1)},${y(timeline.logLengthAt(at)).toFixed(1)}`,
      );
      const labelY = y(totals[i]) + 4 + (areClose ? (i === 0 ? -8 : 8) : 0);
      const label = text(
        `${side.toUpperCase()} ${grouped(totals[i])}`,
        x(timeline.inputRows) + 6,
        labelY,
        'start',
        `label side-${side}`,
      );
      return [svg('polyline', { points: points.join(' '), class: `side-${side}` }), label];
    });
    const summary = series.map(
      ({ side, timeline }, i) => `${side.toUpperCase()}: ${totals[i]} log rows from ${timeline.inputRows} input rows`,
    );
    show(
      this.root,
      svg(
        'svg',
        { width, height, role: 'img', 'aria-label': summary.join('. ') },
        ...ticksUpTo(logs).flatMap((tick) => [
          svg('line', { x1: left, x2: right, y1: y(tick), y2: y(tick), class: tick === 0 ? 'axis' : 'rule' }),
          text(grouped(tick), left - 8, y(tick) + 4, 'end'),
        ]),
        ...ticksUpTo(inputs).map((tick) => text(grouped(tick), x(tick), bottom + 18, 'middle')),
        text('input rows', (left + right) / 2, bottom + 36, 'middle'),
        text('log rows', left - 8, top - 14, 'end'),
        svg('line', { x1: x(this.inputRow), x2: x(this.inputRow), y1: top, y2: bottom, class: 'playhead' }),
        ...lines,
      ),
    );
  }
}

/** From 0, at a round interval that gives at most five more. */
function ticksUpTo(most: number): number[] {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(most / 5)));
  const interval = [1, 2, 5, 10].map((factor) => factor * magnitude).find((each) => most / each <= 5) ?? most;
  return Array.from({ length: Math.floor(most / interval) + 1 }, (_, i) => i * interval);
}
