// Why a row does not match its table, as far as the row tells.
import type { TableColumn } from '../../catalog/table.js';
import type { Cause } from '../../diagnostics/data.js';
import { isText } from '../../sql/types.js';
import type { Dialect } from './dialect.js';

const DELIMITERS = [';', '\t', '|', ','];

const HEADER: Cause = {
  cause: 'It looks like a header, and the csv format expects none.',
  fix: "Remove the line from the file. 'csv.ignore-first-line' = 'true' skips it here, but not on a cluster.",
};

function otherDelimiter(delimiter: string): Cause {
  const written = delimiter === '\t' ? '\\t' : delimiter;
  return {
    cause: `The file seems to separate its cells with ${delimiter === '\t' ? 'tabs' : `'${delimiter}'`}.`,
    fix: `Add 'csv.field-delimiter' = '${written}' to the table's options.`,
  };
}

export function delimiterCause(cells: readonly string[], width: number, dialect: Dialect): Cause | undefined {
  if (cells.length === width) return undefined;
  const line = cells.join(dialect.delimiter);
  const found = DELIMITERS.find(
    (other) => other !== dialect.delimiter && line.split(other).length >= Math.max(width, 2),
  );
  return found ? otherDelimiter(found) : undefined;
}

/** For a file's first row: most of its cells are the names of their columns. */
export function namedHeaderCause(cells: readonly string[], columns: readonly TableColumn[]): Cause | undefined {
  const plain = (name = ''): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const named = columns.filter(({ name }, i) => plain(name) === plain(cells[i]));
  return named.length > columns.length / 2 ? HEADER : undefined;
}

/** For a first row that fails: a header in other words has text where every number and time should be. */
export function headerCause(cells: readonly string[], columns: readonly TableColumn[]): Cause | undefined {
  if (/^sep=.?$/.test(cells[0])) return { cause: "It is Excel's note of the delimiter.", fix: 'Remove the line.' };
  if (columns.length > 1 && cells.slice(1).every(isEmpty)) {
    return { cause: 'It may be a title or a note above the data.', fix: 'Remove the lines above the first row.' };
  }
  const isWords = cells.every((cell) => /\p{L}/u.test(cell) && !/^\d/.test(cell));
  const expectsValues = columns.some(({ type }) => !isText(type));
  return namedHeaderCause(cells, columns) ?? (isWords && expectsValues ? HEADER : undefined);
}

/** The rows that a spreadsheet puts between and below its data. */
export function fillerCause(cells: readonly string[]): Cause | undefined {
  if (cells.every(isEmpty)) return { cause: 'Every cell of this row is empty.', fix: 'Remove the line.' };
  const isTotal = /^((grand |sub)?total|sum|합계|총계|合計|総計)$/i.test(cells[0].trim());
  return isTotal ? { cause: 'It looks like a row of totals.', fix: 'Remove the line.' } : undefined;
}

function isEmpty(cell: string): boolean {
  return cell.trim() === '';
}

export function causeOfStrayQuote(next: string, cell: string, quote: string): Cause {
  if (DELIMITERS.includes(next)) return otherDelimiter(next);
  if (cell.includes('\n'))
    return { cause: 'That is on a later line, so the quote is probably never closed.', fix: 'Close it.' };
  return { fix: `Write a ${quote} inside a quoted cell twice, or set 'csv.escape-character' if the file escapes it.` };
}
