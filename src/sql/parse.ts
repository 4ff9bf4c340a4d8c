// Numbers and booleans from text. Each parser gives undefined for text that it cannot read, and trims nothing.
import { fitDecimal, MAX_PRECISION, rescale } from './decimal.js';
import type { Rounding } from './integers.js';
import { type ExactInteger, exact } from './values.js';

const [PLUS, MINUS, POINT, ZERO] = [43, 45, 46, 48];
const SAFE_DIGITS = 15;

/** A sign and digits, whose value fits in so many bits. */
export function parseInteger(text: string, bits: number): ExactInteger | undefined {
  const sign = text.charCodeAt(0);
  const start = sign === MINUS || sign === PLUS ? 1 : 0;
  if (text.length === start) return undefined;
  let size = 0;
  for (let at = start; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    size = size * 10 + digit;
  }
  if (size > Number.MAX_SAFE_INTEGER) {
    return size < 1e19 && BigInt.asIntN(bits, BigInt(text)) === BigInt(text) ? BigInt(text) : undefined;
  }
  const value = sign === MINUS ? 0 - size : size;
  return bits === 64 || (value << (32 - bits)) >> (32 - bits) === value ? value : undefined;
}

/** Takes an exponent, and rounds half up. NULL if the digits do not fit. */
export function parseDecimal(text: string, precision: number, scale: number): ExactInteger | null | undefined {
  const value = parseShortDecimal(text, scale) ?? parseScaled(text, scale, 'half-up');
  return value === undefined || value === null ? value : fitDecimal(value, precision);
}

function parseShortDecimal(text: string, scale: number): ExactInteger | undefined {
  if (text.length > SAFE_DIGITS) return undefined;
  const isNegative = text.charCodeAt(0) === MINUS;
  let size = 0;
  let digits = 0;
  let point = -1;
  for (let at = isNegative ? 1 : 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === POINT && point < 0) point = digits;
    else if (code < ZERO || code > ZERO + 9) return undefined;
    else {
      size = size * 10 + code - ZERO;
      digits++;
    }
  }
  return digits === 0 ? undefined : rescale(isNegative ? 0 - size : size, point < 0 ? 0 : digits - point, scale);
}

/** The number times 10^scale, rounded half up or down; NULL if that is far too long for any DECIMAL. */
export function parseScaled(text: string, scale: number, rounding: Rounding): ExactInteger | null | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0'] =
    /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const digits = (whole + fraction).replace(/^0+/, '');
  const kept = digits.length - fraction.length + Number(exponent) + scale;
  if (!digits || kept < 0) return 0;
  if (kept > 2 * MAX_PRECISION) return null;
  return rescale(exact(BigInt(sign + digits.slice(0, kept + 1).padEnd(kept + 1, '0'))), 1, 0, rounding);
}

/** As Java reads it, so `NaN`, `Infinity` and a final `d` or `f` too. */
export function parseDouble(text: string): number | undefined {
  const isNumber = /^[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?[dDfF]?|Infinity|NaN)$/.test(text);
  return isNumber ? Number.parseFloat(text) : undefined;
}

export function parseBoolean(text: string): boolean | undefined {
  const word = text.toLowerCase();
  if (word === 'true' || word === 't' || word === 'yes' || word === 'y' || word === '1') return true;
  return word === 'false' || word === 'f' || word === 'no' || word === 'n' || word === '0' ? false : undefined;
}
