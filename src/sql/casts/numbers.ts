import { fail } from '../../diagnostics/diagnostic.js';
import { values } from '../../diagnostics/values.js';
import { asDecimal, decimalToDouble, fitDecimal, rescale, scaleOf } from '../decimal.js';
import { bitsOf, type Rounding, wrapper } from '../integers.js';
import { parseScaled } from '../parse.js';
import { isApproximate, isInteger, type SqlType } from '../types.js';
import { type ExactInteger, exact } from '../values.js';
import { type Conversion, unchanged } from './conversion.js';

export function numberConversion(from: SqlType, to: SqlType): Conversion {
  return isApproximate(from) ? fromApproximate(to) : fromExact(from, to);
}

function fromExact(from: SqlType, to: SqlType): Conversion {
  const scale = scaleOf(from);
  if (to.name === 'DOUBLE') return (value) => decimalToDouble(value as ExactInteger, scale);
  if (to.name === 'FLOAT') return (value) => Math.fround(decimalToDouble(value as ExactInteger, scale));
  if (to.name === 'DECIMAL') {
    if (scale === to.scale && asDecimal(from).precision <= to.precision) return unchanged;
    return (value) => fitDecimal(rescale(value as ExactInteger, scale, to.scale), to.precision);
  }
  if (isInteger(from) && bitsOf(from) <= bitsOf(to)) return unchanged;
  const wrap = wrapper(to);
  return (value) => wrap(rescale(value as ExactInteger, scale, 0, 'down'));
}

function fromApproximate(to: SqlType): Conversion {
  if (to.name === 'DOUBLE') return unchanged;
  if (to.name === 'FLOAT') return Math.fround as Conversion;
  if (to.name === 'DECIMAL') {
    return (value) => {
      const scaled = scaledDouble(value as number, to.scale, 'half-up');
      return scaled === null ? null : fitDecimal(scaled, to.precision);
    };
  }
  // As in Java, a DOUBLE clamps to BIGINT or INT, and wraps from there into anything narrower.
  const limit = 2n ** (to.name === 'BIGINT' ? 63n : 31n);
  const [bound, lowest, highest, wrap] = [Number(limit), exact(-limit), exact(limit - 1n), wrapper(to)];
  return (value) => {
    const whole = Math.trunc(value as number) || 0;
    if (Math.abs(whole) >= bound) return wrap(whole < 0 ? lowest : highest);
    return wrap(Number.isSafeInteger(whole) ? whole : BigInt(whole));
  };
}

/** The digits that a DOUBLE prints, times 10^scale. NULL if there are far too many. */
export function scaledDouble(value: number, scale: number, rounding: Rounding): ExactInteger | null {
  if (!Number.isFinite(value)) fail(values.notFinite(undefined, String(value)));
  return parseScaled(String(value), scale, rounding) ?? null;
}
