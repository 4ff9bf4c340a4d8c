import { formatDecimal, rescale } from './decimal.js';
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
      return (value) => formatTime(value as number, 0);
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

export function formatDouble(value: number): string {
  return javaNumber(value, 53, Number);
}

export function formatFloat(value: number): string {
  return javaNumber(value, 24, shortestFloat);
}

/** As Java prints it: always a fraction, and an exponent from 1e7 up and below 1e-3. */
function javaNumber(value: number, significantBits: number, shortest: (value: number) => number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) return Number.isInteger(value) ? `${value}.0` : String(shortest(value));
  const isLong = size >= 2 ** significantBits && size < 2 ** 63;
  const [digits, exponent] = (isLong ? longDigits(size, significantBits) : shortest(size).toExponential()).split('e');
  return `${value < 0 ? '-' : ''}${digits}${digits.includes('.') ? '' : '.0'}E${Number(exponent)}`;
}

/** Of a whole number that fits a long, Java prints all but the last few digits, even where fewer would do. */
function longDigits(size: number, significantBits: number): string {
  const whole = BigInt(size);
  const spareBits = Math.max(whole.toString(2).length - significantBits - 2, 0);
  const dropped = Math.floor(spareBits * Math.log10(2));
  const digits = String(rescale(whole, dropped, 0));
  return `${digits[0]}.${digits.slice(1).replace(/0+$/, '') || '0'}e${digits.length - 1 + dropped}`;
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
