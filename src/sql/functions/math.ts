import { decimalType, fitDecimal, scaleOf } from '../decimal.js';
import { type Call, constant } from '../expression.js';
import { multiply, powerOfTen } from '../integers.js';
import { DOUBLE, isApproximate } from '../types.js';
import type { ExactInteger } from '../values.js';
import { negation } from './arithmetic.js';
import type { Callable, Definition } from './definition.js';
import { type Operation, scalar, shorthand, typeOfFirst } from './scalar.js';
import type { Signature } from './signature.js';

function real(usage: string, doc: string, evaluate: Operation, takes: Signature['takes'] = [['NUMERIC']]): Callable {
  return scalar({ name: usage.split('(')[0], usage, doc, takes, returns: DOUBLE, converts: DOUBLE, evaluate });
}

const PAIR = ['NUMERIC', 'NUMERIC'] as const;

const POWER = real(
  'POWER(a, b)',
  'a to the power of b.',
  (a: number, b: number) => (b === 0.5 ? Math.sqrt(a) : a ** b),
  [PAIR],
);

/** Java's, which is one step above JavaScript's. */
const EXP_OF_ONE = Math.E + 2 * Number.EPSILON;

export const MATH: readonly Definition[] = [
  scalar({
    name: 'ABS',
    usage: 'ABS(x)',
    doc: 'The absolute value, in the same type.',
    takes: [['NUMERIC'], ['DATETIME_INTERVAL']],
    returns: typeOfFirst,
    prepare({ type }: Call): Operation {
      const negate = negation(type);
      return isApproximate(type) ? Math.abs : (value: ExactInteger) => (value < 0 ? negate(value) : value);
    },
  }),
  scalar({
    name: 'SIGN',
    usage: 'SIGN(x)',
    doc: '-1, 0 or 1, in the same type.',
    takes: [['NUMERIC']],
    returns: typeOfFirst,
    prepare({ type }: Call): Operation {
      if (type.name !== 'DECIMAL') return (value: ExactInteger) => Math.sign(Number(value));
      const one = powerOfTen(scaleOf(type));
      return (value: ExactInteger) => fitDecimal(multiply(Math.sign(Number(value)), one), type.precision);
    },
  }),
  POWER,
  shorthand({
    name: 'SQRT',
    usage: 'SQRT(x)',
    doc: 'The square root; NaN for a negative number.',
    takes: [['NUMERIC']],
    expand: ([value], site) => POWER.bind([value, constant(5, decimalType(2, 1))], site),
  }),
  real('EXP(x)', 'e to the power of x.', (x: number) => (x === 1 ? EXP_OF_ONE : Math.exp(x))),
  real('LN(x)', 'The natural logarithm.', Math.log),
  real(
    'LOG([base, ]x)',
    'The logarithm; without a base, the natural one.',
    (first: number, x?: number) => (x === undefined ? Math.log(first) : Math.log(x) / Math.log(first)),
    [['NUMERIC'], PAIR],
  ),
  real('LOG2(x)', 'The logarithm to base 2.', (x: number) => Math.log(x) / Math.LN2),
  real('LOG10(x)', 'The logarithm to base 10.', Math.log10),
  real('PI()', 'π.', () => Math.PI, [[]]),
  real('E()', "Euler's number.", () => Math.E, [[]]),
  real('SIN(x)', 'The sine. Angles are in radians.', Math.sin),
  real('COS(x)', 'The cosine.', Math.cos),
  real('TAN(x)', 'The tangent.', Math.tan),
  real('COT(x)', 'The cotangent.', (x: number) => 1 / Math.tan(x)),
  real('ASIN(x)', 'The arc sine.', Math.asin),
  real('ACOS(x)', 'The arc cosine.', Math.acos),
  real('ATAN(x)', 'The arc tangent.', Math.atan),
  real('ATAN2(y, x)', 'The angle of the point (x, y).', Math.atan2, [PAIR]),
  real('SINH(x)', 'The hyperbolic sine.', Math.sinh),
  real('COSH(x)', 'The hyperbolic cosine.', Math.cosh),
  real('TANH(x)', 'The hyperbolic tangent.', Math.tanh),
  real('DEGREES(x)', 'Radians as degrees.', (x: number) => x * (180 / Math.PI)),
  real('RADIANS(x)', 'Degrees as radians.', (x: number) => x * (Math.PI / 180)),
];
