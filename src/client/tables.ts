// The two layouts of sql-client.sh's tableau mode.
import { type Column, isText } from '../sql/types.js';
import type { Row, RowKind, Value } from '../sql/values.js';
import { cellWidth, fitCell, valuePrinter, widthOfType } from './cells.js';

export interface TableStyle {
  readonly timeZone: string;
  readonly maxWidth: number;
  /** `<NULL>` unless given. */
  readonly nullText?: string;
}

/** A changelog, with an `op` column and widths that follow from the types. Every piece ends in a line break. */
export interface StreamingTable {
  readonly header: string;
  readonly border: string;
  line(kind: RowKind, row: Row): string;
}

export function streamingTable(columns: readonly Column[], style: TableStyle): StreamingTable {
  const widths = columns.map(({ name, type }) => Math.max(name.length, widthOfType(type, style.maxWidth)));
  const cells = columns.map((column, i) => cellPrinter(column, widths[i], style));
  const border = borderOf([2, ...widths]);
  return {
    border,
    header: border + lineOf(['op', ...columns.map(({ name }) => name)], [2, ...widths]) + border,
    line(kind, row): string {
      let line = kind === '+I' ? '| +I' : kind === '+U' ? '| +U' : kind === '-U' ? '| -U' : '| -D';
      for (let i = 0; i < cells.length; i++) line += cells[i](row[i]);
      return `${line} |\n`;
    },
  };
}

/** The lines of a finished table, with widths that fit the content. No rows give no lines. */
export function* batchTable(columns: readonly Column[], rows: readonly Row[], style: TableStyle): Iterable<string> {
  if (rows.length === 0) return;
  const printers = columns.map((column) => valuePrinter(column, style));
  const widest = columns.map(({ name }) => name.length);
  // Row by row, since sorted rows lie all over memory and each visit to one is slow.
  for (const row of rows) {
    for (let i = 0; i < printers.length; i++) {
      const text = printers[i](row[i]);
      // Measuring a number or a time would first copy its pieces into one string.
      widest[i] = Math.max(widest[i], typeof row[i] === 'string' ? cellWidth(text) : text.length);
    }
  }
  const widths = widest.map((width) => Math.min(width, style.maxWidth));
  const cells = columns.map((column, i) => cellPrinter(column, widths[i], style));
  const border = borderOf(widths);
  const names = columns.map(({ name }) => name);
  yield border + lineOf(names, widths) + border;
  for (const row of rows) yield `${cells.reduce((line, cell, i) => line + cell(row[i]), '').slice(1)} |\n`;
  yield border;
}

function borderOf(widths: readonly number[]): string {
  return `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+\n`;
}

function lineOf(texts: readonly string[], widths: readonly number[]): string {
  return `| ${texts.map((text, i) => fitCell(text, widths[i])).join(' | ')} |\n`;
}

/** Prints a value with the separator before it. Each length of padding is made once. */
function cellPrinter(column: Column, width: number, style: TableStyle): (value: Value) => string {
  const print = valuePrinter(column, style);
  const mayBeWide = isText(column.type);
  const paddings: string[] = [];
  return (value) => {
    const text = print(value);
    const used = mayBeWide ? cellWidth(text) : text.length;
    if (used > width) return ` | ${fitCell(text, width)}`;
    // Joined, because that gives a flat string, which is copied faster than a concatenation.
    paddings[used] ??= [' | ', ' '.repeat(width - used)].join('');
    return paddings[used] + text;
  };
}
