// Values to and from the text that CSV and JSON files hold.
import { plainNumeral } from '../planner/explain/numerals.js';
import { type Formatter, formatter } from '../sql/format.js';
import { bitsOf } from '../sql/integers.js';
import { parseBoolean, parseDecimal, parseDouble, parseInteger } from '../sql/parse.js';
import { parseDate, parseLooseTimestamp, parseTime, parseTimestamp } from '../sql/time/parse.js';
import type { SqlType } from '../sql/types.js';
import type { Value } from '../sql/values.js';

/** What stands between a timestamp's date and its time. */
export type TimeSeparator = ' ' | 'T';

/** Undefined for text that is not a value of the type. */
export type ValueParser = (text: string) => Value | undefined;

export function valueParser(type: SqlType, separator: TimeSeparator): ValueParser {
  switch (type.name) {
    case 'CHAR':
    case 'VARCHAR':
      return (text) => text;
    case 'BOOLEAN':
      return (text) => parseBoolean(text.trim());
    case 'TINYINT':
    case 'SMALLINT':
    case 'INT':
    case 'BIGINT':
    case 'INTERVAL_DAY_TIME':
    case 'INTERVAL_YEAR_MONTH': {
      const bits = type.name === 'INTERVAL_DAY_TIME' || type.name === 'INTERVAL_YEAR_MONTH' ? 32 : bitsOf(type);
      return (text) => parseInteger(text, bits) ?? parseInteger(text.trim(), bits);
    }
    case 'DOUBLE':
      return (text) => parseDouble(text.trim());
    case 'FLOAT':
      return (text) => {
        const value = parseDouble(text.trim());
        return value === undefined ? value : Math.fround(value);
      };
    case 'DECIMAL':
      return (text) => parseDecimal(text, type.precision, type.scale) ?? undefined;
    case 'DATE':
      return parseDate;
    case 'TIME':
      return (text) => parseTime(text, type.precision);
    case 'TIMESTAMP': {
      // Flink keeps the digits past the declared precision, so they still decide ties.
      const precision = type.precision <= 3 ? 3 : 9;
      return (text) => parseTimestamp(text, precision, separator) ?? rareTimestamp(text, precision, separator);
    }
    case 'TIMESTAMP_LTZ': {
      const local = valueParser({ ...type, name: 'TIMESTAMP' }, separator);
      return (text) => (text.trimEnd().endsWith('Z') ? local(text.trimEnd().slice(0, -1)) : undefined);
    }
    case 'NULL':
    case 'SYMBOL':
      return () => null;
  }
}

/** With spaces around it, at 24:00:00, or in ISO-8601 without seconds. */
function rareTimestamp(cell: string, precision: number, separator: TimeSeparator): Value | undefined {
  const text = cell.trim();
  if (separator === 'T') return parseTimestamp(text.length === 16 ? `${text}:00` : text, precision, separator);
  const isEndOfDay = /^.{10} 24:00:00(\.0*)?$/.test(text) && parseDate(text.slice(0, 10)) !== undefined;
  return isEndOfDay ? parseLooseTimestamp(text, precision) : parseTimestamp(text, precision);
}

/** For values other than NULL. Times lose their trailing zeros, and an instant is in UTC. */
export function valueWriter(type: SqlType, separator: TimeSeparator): Formatter {
  const format = formatter(type, 'UTC');
  const trimmed: Formatter = (value) => withShortestFraction(format(value));
  switch (type.name) {
    case 'BOOLEAN':
    case 'INTERVAL_DAY_TIME':
    case 'INTERVAL_YEAR_MONTH':
      return String;
    case 'TIME':
      return trimmed;
    case 'TIMESTAMP':
      return separator === ' ' ? trimmed : (value) => trimmed(value).replace(' ', separator);
    case 'TIMESTAMP_LTZ':
      return (value) => `${trimmed(value).replace(' ', separator)}Z`;
    default:
      return format;
  }
}

function withShortestFraction(time: string): string {
  const point = time.indexOf('.');
  if (point < 0) return time;
  let end = time.length;
  while (time[end - 1] === '0') end--;
  return time.slice(0, end - 1 === point ? point : end);
}

/** `19.9` for 19.90 and `1E+2` for 100: a decimal without its trailing zeros, as Java prints it. */
export function shortestDecimal(text: string): string {
  // Most decimals have a whole part and end in a digit that counts.
  if (/^-?[1-9]\d*\.\d*[1-9]$/.test(text)) return text;
  const [mantissa, exponent = '0'] = text.toLowerCase().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const digits = whole + fraction;
  if (!/[1-9]/.test(digits)) return '0';
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return plainNumeral(`${digits.slice(0, end)}e${Number(exponent) + whole.length - end}`);
}
