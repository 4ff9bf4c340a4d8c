import { fail } from '../../diagnostics/diagnostic.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { types } from '../../diagnostics/types.js';
import { widened } from '../casts/index.js';
import { commonType } from '../common-type.js';
import { compareText } from '../compare.js';
import { decimalType, MAX_PRECISION, scaleOf } from '../decimal.js';
import type { Evaluator } from '../evaluation.js';
import { type Call, type Expr, predicate } from '../expression.js';
import { planTypeName } from '../type-names.js';
import { BIGINT, BOOLEAN, isInterval, isNumeric, isText, type SqlType, STRING } from '../types.js';
import type { Callable, CallSite, Compiler, Definition, Documented } from './definition.js';
import { strictly } from './scalar.js';
import { refuseArguments } from './signature.js';

/** The type in which two values are compared. Text beside another type is read as that type. */
export function comparisonType(a: SqlType, b: SqlType): SqlType | undefined {
  if (isText(a) !== isText(b) && a.name !== 'NULL' && b.name !== 'NULL') {
    const other = isText(a) ? b : a;
    return isInterval(other) ? undefined : other;
  }
  const common = commonType([a, b]);
  // Unlike a declared DECIMAL, this one has room for every digit of both.
  if (common?.name === 'DECIMAL') return decimalType(2 * MAX_PRECISION, Math.max(scaleOf(a), scaleOf(b)));
  return common && isText(common) ? STRING : common;
}

function checkComparable(spec: Documented, args: readonly Expr[], site: CallSite): SqlType {
  const signature = { takes: [['ANY', 'ANY']], firstForm: ['COMPARABLE_TYPE', 'COMPARABLE_TYPE'] } as const;
  return comparisonType(args[0].type, args[1].type) ?? refuseArguments({ ...spec, ...signature }, args, site);
}

function refuseTextWithNumber(args: readonly Expr[], site: CallSite): void {
  if (!args.some((arg) => isText(arg.type)) || !args.some((arg) => isNumeric(arg.type))) return;
  const [left, right] = args.map((arg) => planTypeName(arg.type).replace(/\(.*/, ''));
  fail(types.textEqualsNumber(site.range, left, right));
}

/** Flink casts both sides of an equality to their common type. */
function equalityOperands(args: readonly Expr[], site: CallSite): readonly Expr[] {
  refuseTextWithNumber(args, site);
  if (args.some((arg) => isText(arg.type)) && args.some((arg) => arg.type.name === 'BOOLEAN')) {
    site.report?.(pitfalls.booleanEqualsText(site.range));
    return args.map((arg) => widened(arg, BOOLEAN));
  }
  const common = commonType(args.map((arg) => arg.type));
  return common ? args.map((arg) => widened(arg, common)) : args;
}

/** In an ordering it casts only text that stands beside another type. */
function orderingOperands(args: readonly Expr[], type: SqlType): readonly Expr[] {
  if (args.some((arg) => arg.type.name === 'NULL')) return args.map((arg) => widened(arg, type));
  if (isText(args[0].type) === isText(args[1].type)) return args;
  return args.map((arg) => widened(arg, commonType([type, BIGINT]) ?? type));
}

function compileOperands({ args }: Call, { compile }: Compiler): { type?: SqlType; operands: Evaluator[] } {
  const type = comparisonType(args[0].type, args[1].type);
  return { type, operands: args.map((arg) => compile(arg, type)) };
}

function comparison(name: string, doc: string, holds: (a: number, b: number) => boolean): Callable {
  const spec = { name, usage: `a ${name} b`, doc, spelling: 'infix' } as const;
  const isEquality = name === '=' || name === '<>';
  return {
    ...spec,
    bind(args, site): Expr {
      const type = checkComparable(spec, args, site);
      return predicate(name, isEquality ? equalityOperands(args, site) : orderingOperands(args, type));
    },
    compile(expr, compiler): Evaluator {
      const { type, operands } = compileOperands(expr, compiler);
      const ordersText = !isEquality && type !== undefined && isText(type);
      return strictly(expr, operands, ordersText ? (a: string, b: string) => holds(compareText(a, b), 0) : holds);
    },
  };
}

function distinctness(isDistinct: boolean): Definition {
  const name = isDistinct ? 'IS DISTINCT FROM' : 'IS NOT DISTINCT FROM';
  const doc = `Like ${isDistinct ? '<>' : '='}, but NULL equals NULL. Never NULL.`;
  const spec = { name, usage: `a ${name} b`, doc };
  return {
    ...spec,
    bind(args, site): Expr {
      checkComparable({ ...spec, spelling: 'infix' }, args, site);
      refuseTextWithNumber(args, site);
      return predicate(name, args);
    },
    compile(expr, compiler): Evaluator {
      const [left, right] = compileOperands(expr, compiler).operands;
      return (row) => (left(row) !== right(row)) === isDistinct;
    },
  };
}

export const EQUALS = comparison(
  '=',
  'Equal. Text compares with case; NULL on either side gives NULL.',
  (a, b) => a === b,
);

export const COMPARISON: readonly Definition[] = [
  EQUALS,
  comparison('<>', 'Not equal. Flink has no `!=`.', (a, b) => a !== b),
  comparison('<', 'Less. Text is ordered by code point.', (a, b) => a < b),
  comparison('<=', 'Less or equal.', (a, b) => a <= b),
  comparison('>', 'Greater.', (a, b) => a > b),
  comparison('>=', 'Greater or equal.', (a, b) => a >= b),
  distinctness(true),
  distinctness(false),
];
