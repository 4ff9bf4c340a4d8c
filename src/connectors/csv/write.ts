import { physicalColumns, type Table, type TableColumn } from '../../catalog/table.js';
import { data } from '../../diagnostics/data.js';
import { fail } from '../../diagnostics/diagnostic.js';
import type { Formatter } from '../../sql/format.js';
import { isNumeric } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { shortestDecimal, valueWriter } from '../value-text.js';
import type { Dialect } from './dialect.js';

/** Flink quotes longer text without looking at it. */
const LONGEST_UNQUOTED = 24;

export function csvWriter(table: Table, dialect: Dialect): (row: Row) => string {
  const writers = physicalColumns(table).map((column) => cellWriter(column, dialect));
  const { delimiter, nullLiteral = '' } = dialect;
  return (row) => {
    let line = '';
    for (let i = 0; i < row.length; i++) {
      line += (row[i] === null ? nullLiteral : writers[i](row[i])) + (i < row.length - 1 ? delimiter : '\n');
    }
    return line;
  };
}

function cellWriter(column: TableColumn, dialect: Dialect): Formatter {
  const { type } = column;
  const plain = valueWriter(type, ' ');
  const write: Formatter = type.name === 'DECIMAL' ? (value) => shortestDecimal(plain(value)) : plain;
  const isBare = isNumeric(type) || type.name === 'BOOLEAN';
  return (value) => {
    const text = write(value);
    return isBare && !text.includes(dialect.delimiter) ? text : protect(text, column, dialect);
  };
}

function protect(text: string, column: TableColumn, dialect: Dialect): string {
  const { quote, escape: escapeCharacter, delimiter } = dialect;
  const escaped = escapeCharacter ? doubled(text, escapeCharacter) : text;
  if (quote) return needsQuotes(text, quote, dialect) ? quote + doubled(escaped, quote) + quote : text;
  if (text.includes(delimiter) || /[\r\n]/.test(text)) fail(data.cellNeedsQuotes(column.range, column.name, text));
  return escaped;
}

/** As Flink decides it: by any character that sorts no later than the delimiter or the quote, a space included. */
function needsQuotes(text: string, quote: string, dialect: Dialect): boolean {
  if (text.length > LONGEST_UNQUOTED || (dialect.allowsComments && text.startsWith('#'))) return true;
  for (const character of text) {
    if (character <= dialect.delimiter || character <= quote || character === '\\' || character === dialect.escape)
      return true;
  }
  return false;
}

function doubled(text: string, character: string): string {
  return text.includes(character) ? text.split(character).join(character + character) : text;
}
