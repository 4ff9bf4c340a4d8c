import { cellPrinters } from '../client/cells.js';
import { type Column, isText } from '../sql/types.js';
import type { Row, Value } from '../sql/values.js';

/** Tells whether a cell of a row prints as `text`. A fraction of zeros may be left out, as a data file does. */
export function holder(columns: readonly Column[], timeZone: string, text: string): (row: Row) => boolean {
  const tests = cellPrinters(columns, timeZone).map((print, i): ((value: Value) => boolean) => {
    if (isText(columns[i].type)) return (value) => print(value) === text;
    return (value) => {
      const printed = print(value);
      return printed.startsWith(text) && /^(\.0+)?$/.test(printed.slice(text.length));
    };
  });
  return (row) => tests.some((test, i) => test(row[i]));
}
