// The text of a trace.
import { BLUE, BOLD, type Paint, RED } from '../diagnostics/colour.js';
import { describePlace, printable } from '../diagnostics/render.js';
import { isRetraction, OPS, type OpCounts } from '../sql/values.js';
import { type Line, Narrator } from './narrator.js';
import type { OperatorInfo } from './operators.js';
import type { Step } from './step.js';

/** A cell with one of these would be mistaken for several, or for none, or would act on the terminal. */
const NEEDS_QUOTES = /^$|^\s|\s$|[,"\p{Cc}]/u;

export class TraceText {
  private readonly narrator: Narrator;
  private readonly names: string[];
  private readonly margin: string;

  constructor(
    private readonly operators: readonly OperatorInfo[],
    timeZone: string,
    private readonly paint: Paint,
  ) {
    this.narrator = new Narrator(operators, timeZone);
    const width = operators.reduce((widest, { name }) => Math.max(widest, name.length), 0);
    this.names = operators.map(({ name }) => `  ${name.padEnd(width)}  `);
    this.margin = ' '.repeat(width + 4);
  }

  heading(title: string): string {
    const lines = this.operators.map(({ name, line }) => `  ${name}${printable(line.replace(/^\w+/, ''))}\n`);
    return `${this.paint(BOLD, title)}\n${lines.join('')}`;
  }

  /** Without `showsInput`, the step's own row is left out: only its watermark is of interest. */
  step(step: Step, showsInput: boolean, showsTitle: boolean): string {
    let text = showsTitle ? `\n${this.paint(BOLD, this.titleOf(step, showsInput))}\n` : '';
    for (const [operator, lines] of this.narrator.linesOf(showsInput ? step : { ...step, row: undefined })) {
      for (let i = 0; i < lines.length; i++)
        text += `${i === 0 ? this.names[operator] : this.margin}${this.line(lines[i])}\n`;
    }
    return text;
  }

  /** With `shown`, each count is given as "shown of all". */
  counts(title: string, all: readonly OpCounts[], shown?: readonly OpCounts[]): string {
    const cells = all.map((counts, i) =>
      OPS.map((op) => `${shown && counts[op] > 0 ? `${shown[i][op]} of ` : ''}${counts[op]}`),
    );
    const widths = OPS.map((_, column) => cells.reduce((widest, row) => Math.max(widest, row[column].length), 2));
    const aligned = (row: readonly string[]): string => row.map((cell, i) => cell.padStart(widths[i])).join('   ');
    const rows = cells.map((row, i) => `${this.names[i]}${aligned(row)}\n`);
    return `\n${this.paint(BOLD, title)}\n${this.margin}${aligned(OPS)}\n${rows.join('')}`;
  }

  private titleOf({ number, source, row, place }: Step, showsInput: boolean): string {
    const table = printable(this.operators[source].table ?? '');
    if (!row) return `End of ${table}`;
    return `${showsInput ? 'Row' : 'The watermark after row'} ${number}, from ${place ? describePlace(place) : table}`;
  }

  private line(line: Line): string {
    if ('text' in line) return line.role === 'why' ? `    ${line.text}` : `${line.role.padEnd(3)} ${line.text}`;
    const op = this.paint(isRetraction(line.kind) ? RED : BLUE, line.kind);
    return `${line.role === 'in' ? 'in ' : 'out'} ${op} ${line.cells.map(quotedIfNeeded).join(', ')}`;
  }
}

export function quotedIfNeeded(cell: string): string {
  return NEEDS_QUOTES.test(cell) ? printable(JSON.stringify(cell)) : cell;
}
