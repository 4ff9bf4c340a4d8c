import { type CellPrinter, cellPrinters } from '../client/cells.js';
import { formatter } from '../sql/format.js';
import type { RowKind } from '../sql/values.js';
import type { OperatorInfo } from './operators.js';
import { type Action, isChange, type Message, type Step } from './step.js';

/** One line of what an operator did. The trace and the page both show these. */
export type Line =
  | { readonly role: 'in' | 'out'; readonly kind: RowKind; readonly cells: readonly string[] }
  | { readonly role: 'in' | 'out' | 'why'; readonly text: string };

/** Puts the steps of one plan into words. */
export class Narrator {
  private readonly printers: CellPrinter[][];
  private readonly timePrinters: ((time: number) => string)[];
  /** A row is mostly printed twice running: as one operator's output, and as the next one's input. */
  private last: { readonly row: unknown; readonly cells: readonly string[] } | undefined;

  constructor(
    private readonly operators: readonly OperatorInfo[],
    timeZone: string,
  ) {
    this.printers = operators.map(({ columns }) => cellPrinters(columns, timeZone));
    this.timePrinters = operators.map(({ timeType }) => (timeType ? formatter(timeType, timeZone) : String));
  }

  /** The lines of each operator that took part, from the source to the root. */
  linesOf(step: Step): Map<number, Line[]> {
    const byOperator = new Map<number, Line[]>();
    const { source, row } = step;
    if (row && !step.continues) byOperator.set(source, [this.lineOf('out', { from: source, kind: '+I', row })]);
    let previous: Action | undefined;
    for (const action of step.actions) {
      const lines = byOperator.get(action.operator) ?? [];
      byOperator.set(action.operator, lines);
      this.tell(action, action.received === previous?.received ? previous : undefined, lines);
      previous = action;
    }
    return byOperator;
  }

  /** What `before` has said of the same message is not said again. */
  private tell(
    { operator, received, reason, behind, emitted }: Action,
    before: Action | undefined,
    lines: Line[],
  ): void {
    const [first] = emitted;
    if (this.operators[operator].assignsWatermarks && isChange(first)) {
      lines.push({ role: 'why', text: reason ? `passes it on, and ${reason}` : 'passes it on' });
      for (const message of emitted.slice(1)) lines.push(this.lineOf('out', message));
      return;
    }
    if (!before) lines.push(this.lineOf('in', received));
    const lateness = behind === undefined ? '' : ` (the watermark is at ${this.timePrinters[operator](behind)})`;
    if (reason && reason !== before?.reason) lines.push({ role: 'why', text: reason + lateness });
    for (const message of emitted) lines.push(this.lineOf('out', message));
  }

  private lineOf(role: 'in' | 'out', message: Message): Line {
    if (!isChange(message)) {
      const { from, time } = message;
      return { role, text: time === Infinity ? 'end of input' : `watermark ${this.timePrinters[from](time)}` };
    }
    const { from, kind, row } = message;
    if (this.last?.row !== row) this.last = { row, cells: this.printers[from].map((print, i) => print(row[i])) };
    return { role, kind, cells: this.last.cells };
  }
}
