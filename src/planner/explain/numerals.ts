// Flink holds every number of a plan as a decimal, and prints the digits that it happens to have.

/** The value `digits` times 10^-`scale`. */
interface Numeral {
  readonly sign: '' | '-';
  readonly digits: string;
  readonly scale: number;
}

const MOST_SCIENTIFIC_DIGITS = 20;

function readNumeral(text: string): Numeral {
  const [mantissa, exponent = '0'] = text.replace(/^[-+]/, '').toLowerCase().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const digits = (whole + fraction).replace(/^0+(?=.)/, '');
  const sign = text.startsWith('-') && digits !== '0' ? '-' : '';
  return { sign, digits, scale: fraction.length - Number(exponent) };
}

function withPointAfterFirstDigit(digits: string): string {
  return digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits;
}

/** `2.50`, `100`, `1E-8`: as Java prints a BigDecimal. */
export function plainNumeral(text: string): string {
  const { sign, digits, scale } = readNumeral(text);
  const exponent = digits.length - scale - 1;
  if (scale < 0 || exponent < -6) {
    return `${sign}${withPointAfterFirstDigit(digits)}E${exponent > 0 ? '+' : ''}${exponent}`;
  }
  const padded = digits.padStart(scale + 1, '0');
  return sign + (scale ? `${padded.slice(0, -scale)}.${padded.slice(-scale)}` : digits);
}

/** `1.250E1`, `1E3`, `0E0`. */
export function scientificNumeral(text: string): string {
  const { sign, digits, scale } = readNumeral(text);
  return `${sign}${withPointAfterFirstDigit(digits.slice(0, MOST_SCIENTIFIC_DIGITS))}E${digits.length - scale - 1}`;
}

/** The digits of a computed DOUBLE: those of its binary value, so 1e0 / 10 is 1.0000000000000000555E-1. */
export function binaryExpansion(value: number): string {
  return value.toExponential(100).replace(/0+e/, 'e');
}

export function withoutTrailingZeros(text: string): string {
  return text.includes('.') ? text.replace(/\.?0*$/, '') : text;
}
