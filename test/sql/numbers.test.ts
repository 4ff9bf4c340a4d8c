import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileExpression } from '../../src/sql/compile.js';
import { decimalType, formatDecimal } from '../../src/sql/decimal.js';
import { formatDouble, formatFloat } from '../../src/sql/format.js';
import { bindCall } from '../../src/sql/functions/index.js';
import { parseDecimal, parseDouble, parseInteger } from '../../src/sql/parse.js';
import { BIGINT, type DecimalType, INT, type SqlType } from '../../src/sql/types.js';
import { exact } from '../../src/sql/values.js';

const RUNS = { seed: 4, numRuns: 400 };
const context = { timeZone: 'UTC', now: () => 0, watermark: () => null };

function apply(operator: string, types: SqlType[], values: bigint[]) {
  const expr = bindCall(
    operator,
    types.map((type, index) => ({ kind: 'column', index, type })),
  );
  return { type: expr.type, value: compileExpression(expr, context)(values.map(exact)) };
}

/** Of every size, and often where a number stops being exact. */
function integers(bits: number) {
  const nearSafeLimit = fc.bigInt(-3n, 3n).map((step) => 2n ** 53n + step);
  const anySize = fc
    .integer({ min: 1, max: bits })
    .chain((size) => fc.bigInt(-(2n ** BigInt(size)), 2n ** BigInt(size)));
  return fc.oneof(nearSafeLimit, anySize).map((value) => BigInt.asIntN(bits, value));
}

const decimals = fc.tuple(fc.integer({ min: 1, max: 38 }), fc.nat(38)).chain(([precision, scale]) =>
  fc.record({
    type: fc.constant(decimalType(precision, scale % (precision + 1))),
    value: fc.bigInt(1n - 10n ** BigInt(precision), 10n ** BigInt(precision) - 1n),
  }),
);

test.each([
  [INT, 32],
  [BIGINT, 64],
])('$name arithmetic wraps as two’s complement does', (type, bits) => {
  fc.assert(
    fc.property(integers(bits), integers(bits), (a, b) => {
      const expected = { '+': a + b, '-': a - b, '*': a * b, ...(b === 0n ? {} : { '/': a / b, '%': a % b }) };
      for (const [operator, result] of Object.entries(expected)) {
        expect(apply(operator, [type, type], [a, b]).value).toBe(exact(BigInt.asIntN(bits, result)));
      }
    }),
    RUNS,
  );
});

test('DECIMAL arithmetic is the exact fraction rounded half up, or NULL if that does not fit', () => {
  fc.assert(
    fc.property(decimals, decimals, (a, b) => {
      const [aUnit, bUnit] = [a, b].map(({ type }) => 10n ** BigInt(type.scale));
      const fractions = {
        '+': [a.value * bUnit + b.value * aUnit, aUnit * bUnit],
        '-': [a.value * bUnit - b.value * aUnit, aUnit * bUnit],
        '*': [a.value * b.value, aUnit * bUnit],
        ...(b.value === 0n ? {} : { '/': [a.value * bUnit, b.value * aUnit] }),
      };
      for (const [operator, [above, below]] of Object.entries(fractions)) {
        const { type, value } = apply(operator, [a.type, b.type], [a.value, b.value]);
        const { precision, scale } = type as DecimalType;
        const tenths = (above * 10n ** BigInt(scale + 1)) / below;
        const rounded = (tenths + (tenths < 0n ? -5n : 5n)) / 10n;
        expect(value).toBe(String(rounded).replace('-', '').length > precision ? null : exact(rounded));
      }
      expect(apply('<', [a.type, b.type], [a.value, b.value]).value).toBe(a.value * bUnit < b.value * aUnit);
    }),
    RUNS,
  );
});

test('a printed number reads back as itself', () => {
  fc.assert(
    fc.property(decimals, integers(64), fc.double(), fc.float(), ({ type, value }, whole, double, float) => {
      expect(parseDecimal(formatDecimal(exact(value), type.scale), type.precision, type.scale)).toBe(exact(value));
      expect(parseInteger(String(whole), 64)).toBe(exact(whole));
      expect(parseInteger(String(whole), 32)).toBe(BigInt.asIntN(32, whole) === whole ? Number(whole) : undefined);
      expect(parseDouble(formatDouble(double))).toBe(double);
      expect(Math.fround(parseDouble(formatFloat(float)) as number)).toBe(float);
    }),
    RUNS,
  );
});

test('a huge exponent is answered without building its digits', () => {
  expect(parseDecimal('1e999999999', 38, 0)).toBeNull();
  expect(parseDecimal('1e-999999999', 38, 2)).toBe(0);
});
