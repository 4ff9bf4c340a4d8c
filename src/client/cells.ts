// One cell of a result table, measured and cut as Flink's client does it.

import { eastAsianWidth } from 'get-east-asian-width';
import { formatter } from '../sql/format.js';
import { type Column, isText, type SqlType } from '../sql/types.js';
import type { Value } from '../sql/values.js';

export const NULL_CELL = '<NULL>';
const ELLIPSIS = '...';
const FIRST_WIDE_CHARACTER = 0x1100;

/** Each UTF-16 unit counts, so a wide character outside the basic plane, such as an emoji, comes to 3. */
function unitWidth(text: string, at: number): number {
  return text.charCodeAt(at) < FIRST_WIDE_CHARACTER ? 1 : eastAsianWidth(text.codePointAt(at) ?? 0);
}

export function cellWidth(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) width += unitWidth(text, at);
  return width;
}

/** Right-aligns the text, or cuts it if it is too wide. */
export function fitCell(text: string, width: number): string {
  const spare = width - cellWidth(text);
  if (spare >= 0) return ' '.repeat(spare) + text;
  let end = 0;
  for (let room = width - ELLIPSIS.length; room >= unitWidth(text, end); end++) room -= unitWidth(text, end);
  // Java prints half of a surrogate pair as a question mark.
  const kept = text.slice(0, end).replace(/[\uD800-\uDBFF]$/, '?') + ELLIPSIS;
  return ' '.repeat(Math.max(0, width - cellWidth(kept))) + kept;
}

/** The width of a streaming column, which is fixed before any value is known. */
export function widthOfType(type: SqlType, maxWidth: number): number {
  switch (type.name) {
    case 'BOOLEAN':
    case 'TINYINT':
    case 'SMALLINT':
      return NULL_CELL.length;
    case 'INT':
      return 11;
    case 'BIGINT':
      return 20;
    case 'DECIMAL':
      return Math.max(type.precision + 2, NULL_CELL.length);
    case 'DATE':
      return 10;
    case 'TIME':
      return 8;
    case 'TIMESTAMP':
    case 'TIMESTAMP_LTZ':
      return type.precision === 0 ? 19 : 20 + 3 * Math.ceil(type.precision / 3);
    default:
      return Math.max(maxWidth, NULL_CELL.length);
  }
}

export type CellPrinter = (value: Value) => string;

export function valuePrinter(
  { type }: Column,
  { timeZone, nullText = NULL_CELL }: { readonly timeZone: string; readonly nullText?: string },
): CellPrinter {
  if (isText(type)) return (value) => (value as string | null) ?? nullText;
  const format = formatter(type, timeZone);
  return (value) => (value === null ? nullText : format(value));
}

/** Each prints a column's values as a result table does. */
export function cellPrinters(columns: readonly Column[], timeZone: string): CellPrinter[] {
  return columns.map((column) => valuePrinter(column, { timeZone }));
}
