import { physicalColumns, type Table } from '../../catalog/table.js';
import type { Formatter } from '../../sql/format.js';
import { isApproximate, isNumeric, type SqlType } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { shortestDecimal, type TimeSeparator, valueWriter } from '../value-text.js';

export interface JsonWriting {
  readonly separator: TimeSeparator;
  readonly plainDecimals: boolean;
  readonly omitsNulls: boolean;
}

export function jsonWriter(table: Table, writing: JsonWriting): (row: Row) => string {
  const columns = physicalColumns(table);
  const keys = columns.map(({ name }) => `${quoted(name)}:`);
  const writers = columns.map(({ type }) => fieldWriter(type, writing));
  return (row) => {
    const fields: string[] = [];
    row.forEach((value, i) => {
      if (value !== null) fields.push(keys[i] + writers[i](value));
      else if (!writing.omitsNulls) fields.push(`${keys[i]}null`);
    });
    return `{${fields.join(',')}}\n`;
  };
}

function fieldWriter(type: SqlType, { separator, plainDecimals }: JsonWriting): Formatter {
  const write = valueWriter(type, separator);
  if (type.name === 'DECIMAL' && !plainDecimals) return (value) => shortestDecimal(write(value));
  if (isApproximate(type)) return (value) => (Number.isFinite(value) ? write(value) : quoted(write(value)));
  return isNumeric(type) || type.name === 'BOOLEAN' ? write : (value) => quoted(write(value));
}

/** Flink escapes each half of an emoji, and writes hexadecimal in capitals. */
function quoted(text: string): string {
  if (!/[^ !#-[\]-\uD7FF]/.test(text)) return `"${text}"`;
  return JSON.stringify(text).replace(/\\u(.{4})|\\.|[\uD800-\uDFFF]/g, (found, code?: string) =>
    found.length === 2 ? found : `\\u${(code ?? found.charCodeAt(0).toString(16)).toUpperCase()}`,
  );
}
