// Exact arithmetic on integers of any size. Each operation stays on numbers while its result is safe.
import type { SqlType } from './types.js';
import { type ExactInteger, exact } from './values.js';

const SAFE = Number.MAX_SAFE_INTEGER;

export function add(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === 'number' && typeof b === 'number') {
    const sum = a + b;
    if (sum >= -SAFE && sum <= SAFE) return sum;
  }
  return exact(BigInt(a) + BigInt(b));
}

export function subtract(a: ExactInteger, b: ExactInteger): ExactInteger {
  return add(a, negate(b));
}

export function negate(a: ExactInteger): ExactInteger {
  return typeof a === 'number' ? 0 - a : -a;
}

export function absolute(a: ExactInteger): ExactInteger {
  return a < 0 ? negate(a) : a;
}

// Adding 0 turns -0, which no integer is, into 0.

export function multiply(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === 'number' && typeof b === 'number') {
    const product = a * b;
    if (product >= -SAFE && product <= SAFE) return product + 0;
  }
  return exact(BigInt(a) * BigInt(b));
}

/** Rounds toward zero. Here and below the divisor is never 0. */
export function divide(a: ExactInteger, b: ExactInteger): ExactInteger {
  return typeof a === 'number' && typeof b === 'number' ? Math.trunc(a / b) + 0 : exact(BigInt(a) / BigInt(b));
}

/** Has the sign of `a`. */
export function remainder(a: ExactInteger, b: ExactInteger): ExactInteger {
  return typeof a === 'number' && typeof b === 'number' ? (a % b) + 0 : exact(BigInt(a) % BigInt(b));
}

/** `half-up` sends a tie away from zero; `down` rounds toward zero. */
export type Rounding = 'half-up' | 'down' | 'floor' | 'ceiling';

export function divideRounded(a: ExactInteger, b: ExactInteger, rounding: Rounding = 'half-up'): ExactInteger {
  const quotient = divide(a, b);
  const rest = remainder(a, b);
  if (rest === 0 || rounding === 'down') return quotient;
  const away = a < 0 !== b < 0 ? -1 : 1;
  const moves =
    rounding === 'half-up' ? multiply(absolute(rest), 2) >= absolute(b) : away < 0 === (rounding === 'floor');
  return moves ? add(quotient, away) : quotient;
}

const powers: ExactInteger[] = [];

export function powerOfTen(exponent: number): ExactInteger {
  powers[exponent] ??= exact(10n ** BigInt(exponent));
  return powers[exponent];
}

export function bitsOf(type: SqlType): number {
  return type.name === 'TINYINT' ? 8 : type.name === 'SMALLINT' ? 16 : type.name === 'INT' ? 32 : 64;
}

/** Overflow as an integer type has it: the value's lowest bits, in two's complement. */
export function wrapper(type: SqlType): (value: ExactInteger) => ExactInteger {
  const bits = bitsOf(type);
  if (bits === 64) return (value) => (typeof value === 'number' ? value : exact(BigInt.asIntN(64, value)));
  const spare = 32 - bits;
  return (value) => (typeof value === 'number' ? (value << spare) >> spare : Number(BigInt.asIntN(bits, value)));
}
