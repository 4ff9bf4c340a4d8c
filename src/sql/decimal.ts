// A DECIMAL's value is an integer, the number times 10^scale; its scale comes from its type.
import { absolute, divideRounded, multiply, powerOfTen, type Rounding } from './integers.js';
import type { DecimalType, SqlType } from './types.js';
import type { ExactInteger } from './values.js';

export const MAX_PRECISION = 38;

const INTEGER_DIGITS: Partial<Record<SqlType['name'], number>> = { TINYINT: 3, SMALLINT: 5, INT: 10, BIGINT: 19 };

export function decimalType(precision: number, scale: number): DecimalType {
  return { name: 'DECIMAL', precision, scale, nullable: false };
}

/** The DECIMAL that an exact numeric type counts as. */
export function asDecimal(type: SqlType): DecimalType {
  return type.name === 'DECIMAL' ? type : decimalType(INTEGER_DIGITS[type.name] ?? MAX_PRECISION, 0);
}

export function scaleOf(type: SqlType): number {
  return type.name === 'DECIMAL' ? type.scale : 0;
}

/** The type of an arithmetic result. Past 38 digits the fraction gives way, down to 6 digits. */
export function boundedDecimal(integerDigits: number, scale: number): DecimalType {
  if (integerDigits + scale <= MAX_PRECISION) return decimalType(integerDigits + scale, scale);
  return decimalType(MAX_PRECISION, Math.max(MAX_PRECISION - integerDigits, Math.min(scale, 6)));
}

export function rescale(value: ExactInteger, from: number, to: number, rounding?: Rounding): ExactInteger {
  if (from === to) return value;
  return to > from ? multiply(value, powerOfTen(to - from)) : divideRounded(value, powerOfTen(from - to), rounding);
}

/** NULL, as in Flink, if the value has more digits than the precision. */
export function fitDecimal(value: ExactInteger, precision: number): ExactInteger | null {
  if (typeof value === 'number' && precision > 15) return value;
  return absolute(value) < powerOfTen(precision) ? value : null;
}

/** Rounds half up to `scale`. The divisor is never 0. */
export function divideDecimal(
  a: ExactInteger,
  aScale: number,
  b: ExactInteger,
  bScale: number,
  scale: number,
): ExactInteger {
  const shift = scale + bScale - aScale;
  return shift >= 0 ? divideRounded(rescale(a, 0, shift), b) : divideRounded(a, rescale(b, shift, 0));
}

export function formatDecimal(value: ExactInteger, scale: number): string {
  if (scale === 0) return String(value);
  const digits = String(absolute(value)).padStart(scale + 1, '0');
  return `${value < 0 ? '-' : ''}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** The nearest DOUBLE. */
export function decimalToDouble(value: ExactInteger, scale: number): number {
  const unit = powerOfTen(scale);
  return typeof value === 'number' && typeof unit === 'number' ? value / unit : Number(`${value}e-${scale}`);
}
