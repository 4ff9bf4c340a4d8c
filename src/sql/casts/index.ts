import type { SourceRange } from '../../../grammar/source.js';
import { fail, SqlError } from '../../diagnostics/diagnostic.js';
import { types } from '../../diagnostics/types.js';
import { type Constant, call, constant, type Expr, predicate } from '../expression.js';
import { bitsOf } from '../integers.js';
import { planTypeName } from '../type-names.js';
import {
  INT,
  isDatetime,
  isInteger,
  isInterval,
  isNumeric,
  isText,
  isTimestamp,
  nullable,
  type SqlType,
  sameType,
  timeAttributeOf,
} from '../types.js';
import type { Value } from '../values.js';
import { type Conversion, unchanged } from './conversion.js';
import { numberConversion } from './numbers.js';
import { fromText, toText } from './text.js';
import { timeConversion } from './times.js';

/** Undefined where there is no such cast. Only reading text can fail, and `lenient` makes that NULL. */
export function conversionOf(from: SqlType, to: SqlType, timeZone: string, lenient = false): Conversion | undefined {
  if (from.name === 'NULL' || sameType(from, to)) return unchanged;
  if (isText(from) && to.name === 'VARCHAR' && from.length <= to.length) return unchanged;
  if (isText(to)) return toText(from, to, timeZone);
  if (isText(from)) return isInterval(to) ? undefined : fromText(to, timeZone, lenient);
  if (isNumeric(from) && to.name === 'BOOLEAN') return (value) => value !== 0;
  if (isNumeric(from) && isNumeric(to)) return numberConversion(from, to);
  if (from.name === 'BOOLEAN' && isNumeric(to)) {
    const convert = numberConversion(INT, to);
    return (value) => convert(Number(value));
  }
  const isPossible =
    isDatetime(from) && isDatetime(to) && (isTimestamp(from) || isTimestamp(to) || from.name === to.name);
  return isPossible ? timeConversion(from, to, timeZone) : undefined;
}

/** NULL stays NULL. */
export function compileCast(from: SqlType, to: SqlType, timeZone: string): (value: Value) => Value {
  const convert = conversionOf(from, to, timeZone) ?? refuseCast(from, to, undefined);
  return convert === unchanged ? convert : (value) => (value === null ? null : convert(value));
}

export function refuseCast(from: SqlType, to: SqlType, range: SourceRange | undefined): never {
  if (isTimestamp(from) && isNumeric(to)) fail(types.timestampToNumber(range, from.name));
  if (isNumeric(from) && isTimestamp(to)) fail(types.numberToTimestamp(range, to.name));
  return fail(types.cannotCast(range, planTypeName(from), planTypeName(to)));
}

export function bindCast(expr: Expr, type: SqlType, options: { lenient: boolean; range?: SourceRange }): Expr {
  const { lenient, range } = options;
  if (!conversionOf(expr.type, type, 'UTC')) refuseCast(expr.type, type, range);
  const cast = lenient ? call('TRY_CAST', [expr], nullable(type)) : (asTest(expr, type) ?? coerce(expr, type));
  return cast === expr ? expr : { ...cast, range };
}

/** Flink writes a cast between BOOLEAN and an integer as the test that it stands for. */
function asTest(expr: Expr, type: SqlType): Expr | undefined {
  if (expr.kind === 'constant') return undefined;
  if (isInteger(expr.type) && type.name === 'BOOLEAN') return predicate('<>', [expr, constant(0, expr.type)]);
  if (expr.type.name !== 'BOOLEAN' || !isInteger(type)) return undefined;
  const number = call('CASE', [expr, constant(1, type), constant(0, type)], nullable(type, false));
  if (!expr.type.nullable) return number;
  return call('CASE', [predicate('IS NOT NULL', [expr]), number, constant(null, type)], nullable(type));
}

/** A cast that is known to exist. The result is nullable if `expr` is. */
export function coerce(expr: Expr, type: SqlType): Expr {
  if (sameType(expr.type, type) && timeAttributeOf(expr.type) === timeAttributeOf(type)) return expr;
  const cast = expr.kind === 'constant' ? castConstant(expr, type) : undefined;
  return { ...(cast ?? call('CAST', [expr], nullable(type, expr.type.nullable))), range: expr.range };
}

/** Like `coerce`, but a time attribute stays one. */
export function widened(expr: Expr, type: SqlType): Expr {
  return sameType(expr.type, type) ? expr : coerce(expr, type);
}

/** A cast that fails, that depends on the time zone, or that reads or writes text stays a cast, as in Flink's tree. */
function castConstant(literal: Constant, type: SqlType): Constant | undefined {
  const from = literal.type;
  if (literal.value === null) return constant(null, type);
  if ((from.name === 'TIMESTAMP_LTZ') !== (type.name === 'TIMESTAMP_LTZ')) return undefined;
  if (isText(from) !== isText(type)) return undefined;
  try {
    const value = compileCast(from, type, 'UTC')(literal.value);
    const keepsDigits = isNumeric(type) && !isInteger(type);
    return value === null
      ? undefined
      : { ...constant(value, type), written: keepsDigits ? literal.written : undefined };
  } catch (error) {
    if (error instanceof SqlError) return undefined;
    throw error;
  }
}

/** Whether a sink's column takes such values without a written CAST. */
export function canAssign(from: SqlType, to: SqlType): boolean {
  if (from.name === 'NULL' || from.name === to.name) return true;
  if (isInteger(to)) return isInteger(from) && bitsOf(from) <= bitsOf(to);
  if (isNumeric(to)) return isNumeric(from) && !(to.name === 'FLOAT' && from.name === 'DOUBLE');
  if (isText(to)) return from.name === 'CHAR';
  if (isTimestamp(to)) return isTimestamp(from);
  return from.name === 'TIMESTAMP' && (to.name === 'DATE' || to.name === 'TIME');
}

/** Unlike `coerce`, it keeps the CAST of a constant. */
export function castTo(type: SqlType, expr: Expr): Expr {
  return sameType(type, expr.type) ? expr : call('CAST', [expr], nullable(type, expr.type.nullable));
}
