import { fail } from '../../diagnostics/diagnostic.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { types } from '../../diagnostics/types.js';
import { values } from '../../diagnostics/values.js';
import { commonType } from '../common-type.js';
import { asDecimal, boundedDecimal, divideDecimal, fitDecimal, rescale, scaleOf } from '../decimal.js';
import type { Evaluator } from '../evaluation.js';
import type { Call, Expr } from '../expression.js';
import { add, divide, multiply, negate, remainder, subtract, wrapper } from '../integers.js';
import { type DecimalType, DOUBLE, isApproximate, isInterval, isNumeric, type SqlType } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { CallSite, Compiler, Definition, Documented } from './definition.js';
import { type Operation, scalar, shorthand, strictCall, strictly } from './scalar.js';
import { checkArguments, refuseArguments, type Signature } from './signature.js';
import { bindTimeArithmetic, timeOperation } from './time-arithmetic.js';

type Exact = (a: ExactInteger, b: ExactInteger) => ExactInteger;

/** What an operator does to each kind of number. */
interface Arithmetic {
  readonly onIntegers: Exact;
  readonly onDoubles: (a: number, b: number) => number;
  /** Given the scales of the operands and of the result. */
  onDecimals(left: number, right: number, result: number): Exact;
  decimalType(a: DecimalType, b: DecimalType): SqlType;
}

const wholeDigits = (type: DecimalType): number => type.precision - type.scale;

function aligned(operation: Exact): Arithmetic['onDecimals'] {
  return (left, right, result) => {
    const scale = Math.max(left, right);
    return (a, b) => rescale(operation(rescale(a, left, scale), rescale(b, right, scale)), scale, result);
  };
}

function guarded(operation: Exact, kind: 'integer' | 'decimal'): Exact {
  return (a, b) => {
    if (b !== 0) return operation(a, b);
    const message = kind === 'integer' ? '/ by zero' : a === 0 ? 'Division undefined' : 'Division by zero';
    return fail(values.divisionByZero(undefined, message));
  };
}

function additive(onIntegers: Exact, onDoubles: Arithmetic['onDoubles']): Arithmetic {
  return {
    onIntegers,
    onDoubles,
    onDecimals: aligned(onIntegers),
    decimalType: (a, b) => boundedDecimal(Math.max(wholeDigits(a), wholeDigits(b)) + 1, Math.max(a.scale, b.scale)),
  };
}

const MULTIPLICATION: Arithmetic = {
  onIntegers: multiply,
  onDoubles: (a, b) => a * b,
  onDecimals: (left, right, result) => (a, b) => rescale(multiply(a, b), left + right, result),
  decimalType: (a, b) => boundedDecimal(wholeDigits(a) + wholeDigits(b) + 1, a.scale + b.scale),
};

const DIVISION: Arithmetic = {
  onIntegers: guarded(divide, 'integer'),
  onDoubles: (a, b) => a / b,
  onDecimals: (left, right, result) => guarded((a, b) => divideDecimal(a, left, b, right, result), 'decimal'),
  decimalType: (a, b) => boundedDecimal(wholeDigits(a) + b.scale, Math.max(6, a.scale + b.precision + 1)),
};

function resultType(arithmetic: Arithmetic, [a, b]: readonly SqlType[], site: CallSite): SqlType {
  if (a.name === 'FLOAT' && b.name === 'DOUBLE') site.report?.(pitfalls.floatPlusDouble(site.range));
  const common = commonType([a, b]) ?? DOUBLE;
  return common.name === 'DECIMAL' ? arithmetic.decimalType(asDecimal(a), asDecimal(b)) : common;
}

function compileNumbers(arithmetic: Arithmetic, expr: Call, { compile }: Compiler): Evaluator {
  const { args, type } = expr;
  const { onDoubles } = arithmetic;
  const operands = args.map((arg) => compile(arg, isApproximate(type) ? type : undefined));
  if (type.name === 'DOUBLE') return strictly(expr, operands, onDoubles);
  if (type.name === 'FLOAT') return strictly(expr, operands, (a: number, b: number) => Math.fround(onDoubles(a, b)));
  if (type.name === 'DECIMAL') {
    const operation = arithmetic.onDecimals(scaleOf(args[0].type), scaleOf(args[1].type), type.scale);
    return strictly(expr, operands, (a: ExactInteger, b: ExactInteger) => fitDecimal(operation(a, b), type.precision));
  }
  const wrap = wrapper(type);
  const { onIntegers } = arithmetic;
  return strictly(expr, operands, (a: ExactInteger, b: ExactInteger) => wrap(onIntegers(a, b)));
}

/** Flink divides two literals while it plans, as decimals. */
function checkLiteralDivision([dividend, divisor]: readonly Expr[], site: CallSite): void {
  const areLiterals = dividend.kind === 'constant' && dividend.value !== null && divisor.kind === 'constant';
  if (areLiterals && divisor.value === 0) fail(types.literalDivisionByZero(site.range));
}

function operator(name: string, doc: string, arithmetic: Arithmetic, timeForms: Signature['takes']): Definition {
  const takes: Signature['takes'] = [['NUMERIC', 'NUMERIC'], ...timeForms];
  const spec = { name, usage: `a ${name} b`, doc, spelling: 'infix', takes } as const;
  return {
    ...spec,
    bind(args, site): Expr {
      if (args.length === 1) return bindSign(spec, args, site);
      checkArguments(spec, args, site);
      const operandTypes = args.map((arg) => arg.type);
      if (operandTypes.every(isInterval) && !commonType(operandTypes)) refuseArguments(spec, args, site);
      if (!operandTypes.every(isNumeric)) return bindTimeArithmetic(name, args, site);
      if (arithmetic === DIVISION) checkLiteralDivision(args, site);
      return strictCall(name, args, resultType(arithmetic, operandTypes, site));
    },
    compile(expr, compiler): Evaluator {
      if (expr.args.length === 2 && isNumeric(expr.type)) return compileNumbers(arithmetic, expr, compiler);
      const operands = expr.args.map((arg) => compiler.compile(arg));
      return strictly(
        expr,
        operands,
        operands.length === 1 ? negation(expr.type) : timeOperation(expr, compiler.context),
      );
    },
  };
}

function bindSign(spec: Documented, args: readonly Expr[], site: CallSite): Expr {
  const written = ([operand]: readonly string[]): string => spec.name + operand;
  checkArguments({ ...spec, takes: [['NUMERIC'], ['DATETIME_INTERVAL']], written }, args, site);
  return spec.name === '+' ? args[0] : strictCall('-', args, args[0].type);
}

export function negation(type: SqlType): (value: ExactInteger) => ExactInteger {
  if (isApproximate(type)) return (value) => -value;
  if (type.name === 'DECIMAL' || isInterval(type)) return negate;
  const wrap = wrapper(type);
  return (value) => wrap(negate(value));
}

const MOD = scalar({
  name: 'MOD',
  usage: 'MOD(a, b)',
  doc: 'The remainder of exact numbers, with the sign of a.',
  takes: [['EXACT_NUMERIC', 'EXACT_NUMERIC']],
  returns(args: readonly Expr[]): SqlType {
    const [a, b] = args.map((arg) => asDecimal(arg.type));
    const scale = Math.max(a.scale, b.scale);
    return scale === 0 ? args[1].type : boundedDecimal(Math.min(wholeDigits(a), wholeDigits(b)), scale);
  },
  prepare({ args, type }: Call): Operation {
    if (args.every((arg) => arg.type.name !== 'DECIMAL')) return guarded(remainder, 'integer');
    return aligned(guarded(remainder, 'decimal'))(scaleOf(args[0].type), scaleOf(args[1].type), scaleOf(type));
  },
});

const SHIFTS: Signature['takes'] = [
  ['DATETIME_INTERVAL', 'DATETIME_INTERVAL'],
  ['DATETIME', 'DATETIME_INTERVAL'],
];

export const ARITHMETIC: readonly Definition[] = [
  operator(
    '+',
    'The sum, or a time moved forward by an interval.',
    additive(add, (a, b) => a + b),
    [...SHIFTS, ['DATETIME_INTERVAL', 'DATETIME']],
  ),
  operator(
    '-',
    'The difference, or a time moved back by an interval. `-a` negates.',
    additive(subtract, (a, b) => a - b),
    SHIFTS,
  ),
  operator('*', 'The product, or a multiple of an interval.', MULTIPLICATION, [
    ['DATETIME_INTERVAL', 'NUMERIC'],
    ['NUMERIC', 'DATETIME_INTERVAL'],
  ]),
  operator('/', 'The quotient. Between integers it drops the fraction.', DIVISION, []),
  shorthand({
    name: '%',
    usage: 'a % b',
    doc: 'MOD(a, b).',
    spelling: 'infix',
    takes: [['EXACT_NUMERIC', 'EXACT_NUMERIC']],
    expand: MOD.bind,
  }),
  MOD,
];
