import { formatDecimal } from './decimal.js';
import { formatDate, formatDayTime, formatTime, formatYearMonth, timestampFormatter } from './time/print.js';
import { localClock } from './time/timestamps.js';
import type { SqlType } from './types.js';
import type { ExactInteger, Value } from './values.js';

export type Formatter = (value: Value) => string;

/** Prints values other than NULL, as result tables and casts to text do. */
export function formatter(type: SqlType, timeZone: string): Formatter {
  switch (type.name) {
    case 'BOOLEAN':
      return (value) => (value ? 'TRUE' : 'FALSE');
    case 'DOUBLE':
      return formatDouble as Formatter;
    case 'FLOAT':
      return formatFloat as Formatter;
    case 'DECIMAL':
      return (value) => formatDecimal(value as ExactInteger, type.scale);
    case 'DATE':
      return formatDate as Formatter;
    case 'TIME':
      return (value) => formatTime(value as number, type.precision);
    case 'TIMESTAMP':
      return timestampFormatter(type.precision) as Formatter;
    case 'TIMESTAMP_LTZ': {
      const [print, toLocal] = [timestampFormatter(type.precision), localClock(type, timeZone)];
      return (value) => print(toLocal(value as ExactInteger));
    }
    case 'INTERVAL_DAY_TIME':
      return formatDayTime as Formatter;
    case 'INTERVAL_YEAR_MONTH':
      return formatYearMonth as Formatter;
    case 'TINYINT':
    case 'SMALLINT':
    case 'INT':
    case 'BIGINT':
    case 'CHAR':
    case 'VARCHAR':
    case 'NULL':
    case 'SYMBOL':
      return String;
  }
}

/** As Java prints it: always a fraction, and an exponent from 1e7 up and below 1e-3. */
export function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) return Number.isInteger(value) ? `${value}.0` : String(value);
  const [digits, exponent] = value.toExponential().split('e');
  return `${digits}${digits.includes('.') ? '' : '.0'}E${Number(exponent)}`;
}

export function formatFloat(value: number): string {
  return formatDouble(shortestFloat(value));
}

/** The number with the fewest digits that rounds to this FLOAT: 0.1 for 0.10000000149. */
export function shortestFloat(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  for (let digits = 2; digits < 9; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.fround(candidate) === value) return candidate;
  }
  return Number(value.toPrecision(9));
}
