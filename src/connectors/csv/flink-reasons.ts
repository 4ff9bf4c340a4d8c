// What Flink's CSV reader says of a row or a cell that it cannot read.
import { JACKSON } from '../../diagnostics/data.js';
import { numberFormatException } from '../../diagnostics/flink-errors.js';
import { parseInteger } from '../../sql/parse.js';
import { isApproximate, isTimestamp, type SqlType } from '../../sql/types.js';

export function shortRowReason(used: number, present: number): string {
  return `java.lang.RuntimeException: Row length mismatch. ${used} fields expected but was ${present}.`;
}

export function longRowReason(cells: readonly string[], width: number): string {
  const extra = cells[width];
  const value = `value #${width} (${extra.length} chars) "${extra}"`;
  return `${JACKSON}.dataformat.csv.CsvReadException: Too many entries: expected at most ${width} (${value})`;
}

export function cellReason(type: SqlType, cell: string): string {
  const text = cell.trim();
  if (type.name === 'DECIMAL') return decimalReason(cell);
  if (type.name === 'DATE') return 'java.lang.IllegalArgumentException';
  if (type.name === 'TIME') return timeReason(cell, TIME, /^(:\d\d(\.\d{0,9})?)?/, '');
  if (isTimestamp(type)) return timeReason(text, TIMESTAMP, /^(\.\d{0,9})?/, type.name === 'TIMESTAMP' ? '' : 'Z');
  if (isApproximate(type) && text === '') return numberFormatException('empty String');
  if (isApproximate(type) && /^[+-]?\d*\.\d*\./.test(text)) return numberFormatException('multiple points');
  const isOutOfRange = !isApproximate(type) && parseInteger(text, 32) !== undefined;
  return numberFormatException(
    isOutOfRange ? `Value out of range. Value:"${text}" Radix:10` : `For input string: "${text}"`,
  );
}

function decimalReason(text: string): string {
  if (text === '') return 'java.lang.ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0';
  const [stray] = text.replace(/^[+-]?\d*\.?\d*/, '');
  if (stray === undefined) return numberFormatException('No digits found.');
  if (stray === '.') return numberFormatException('Character array contains more than one decimal point.');
  if (stray === 'e' || stray === 'E') return numberFormatException('Not a digit.');
  return numberFormatException(
    `Character ${stray} is neither a decimal digit number, decimal point, nor "e" notation exponential mark.`,
  );
}

/** The parts that Java's parser expects, in order. It names the index of the first that is not there. */
const TIME = ['\\d\\d', ':', '\\d\\d'];
const TIMESTAMP = ['\\d{4}(?!\\d)', '-', '\\d\\d', '-', '\\d\\d', ' ', ...TIME, ':', '\\d\\d'];

const FIELDS: readonly (readonly [name: string, least: number, most: number, range: string])[] = [
  ['MonthOfYear', 1, 12, '1 - 12'],
  ['DayOfMonth', 1, 31, '1 - 28/31'],
  ['HourOfDay', 0, 23, '0 - 23'],
  ['MinuteOfHour', 0, 59, '0 - 59'],
  ['SecondOfMinute', 0, 59, '0 - 59'],
];

function timeReason(text: string, parts: readonly string[], optional: RegExp, suffix: string): string {
  const shown = text.length > 64 ? `${text.slice(0, 64)}...` : text;
  const unparsed = `java.time.format.DateTimeParseException: Text '${shown}' could not be parsed`;
  let at = 0;
  for (const part of [...parts.map((source) => new RegExp(`^${source}`)), optional, new RegExp(`^${suffix}`)]) {
    const match = part.exec(text.slice(at));
    if (!match) return `${unparsed} at index ${at}`;
    at += match[0].length;
  }
  if (at < text.length) return `${unparsed}, unparsed text found at index ${at}`;
  const numbers = text.split(/\D/).map(Number);
  const [fields, values] = parts === TIME ? [FIELDS.slice(2), numbers] : [FIELDS, numbers.slice(1)];
  const index = fields.findIndex(([, least, most], i) => values[i] < least || values[i] > most);
  if (index < 0) return unparsed;
  const [name, , , range] = fields[index];
  return `java.time.DateTimeException: Invalid value for ${name} (valid values ${range}): ${values[index]}`;
}
