import { type Diagnostic, fail } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { unchanged } from './casts/conversion.js';
import { compileCast } from './casts/index.js';
import { comparator } from './compare.js';
import type { EvaluationContext, Evaluator } from './evaluation.js';
import type { Expr, Search, ValueRange } from './expression.js';
import { comparisonType } from './functions/comparison.js';
import type { Compiler } from './functions/definition.js';
import { functionNamed } from './functions/index.js';
import { strictly } from './functions/scalar.js';
import type { SqlType } from './types.js';
import type { Value } from './values.js';

/** Turns an expression into closures, once, so that no row pays for looking at its types. */
export function compileExpression(expr: Expr, context: EvaluationContext): Evaluator {
  const compiler: Compiler = {
    context: reportingOnce(context),
    compile: (part, type) => (type ? compileAs(part, type, compiler) : compileKind(part, compiler)),
  };
  return compileKind(expr, compiler);
}

/** Every row may give the same hint. */
function reportingOnce(context: EvaluationContext): EvaluationContext {
  const reported = new Set<string>();
  return {
    timeZone: context.timeZone,
    now: () => context.now(),
    watermark: () => context.watermark(),
    report(diagnostic: Diagnostic): void {
      if (!reported.has(diagnostic.code)) context.report?.(diagnostic);
      reported.add(diagnostic.code);
    },
  };
}

function compileKind(expr: Expr, compiler: Compiler): Evaluator {
  switch (expr.kind) {
    case 'column': {
      const { index } = expr;
      return (row) => row[index];
    }
    case 'constant': {
      const { value } = expr;
      return () => value;
    }
    case 'call':
      return functionNamed(expr.name)?.compile?.(expr, compiler) ?? fail(general.notSupported(expr.range, expr.name));
    case 'search':
      return compileSearch(expr, compiler);
    case 'over':
      return fail(general.notSupported(expr.range, 'An OVER function in this place'));
    case 'subquery':
    case 'outer':
      return fail(general.notSupported(expr.range, 'A subquery in this place'));
  }
}

function compileAs(expr: Expr, type: SqlType, compiler: Compiler): Evaluator {
  const evaluate = compileKind(expr, compiler);
  const convert = compileCast(expr.type, type, compiler.context.timeZone);
  if (convert === unchanged) return evaluate;
  const converted = strictly(expr, [evaluate], convert);
  if (expr.kind !== 'constant') return converted;
  // Not before the first row: a cast that fails must not fail a branch that is never taken.
  let value: Value | undefined;
  return (row) => {
    value ??= converted(row);
    return value;
  };
}

function compileSearch({ operand, ranges, valueType, ifNull }: Search, { compile, context }: Compiler): Evaluator {
  const type = comparisonType(operand.type, valueType) ?? valueType;
  const [evaluate, compare] = [compile(operand, type), comparator(type)];
  const convert = compileCast(valueType, type, context.timeZone);
  const endOf = (end: ValueRange['low']): ValueRange['low'] => end && { ...end, value: convert(end.value) };
  const [lows, highs] = [ranges.map((range) => endOf(range.low)), ranges.map((range) => endOf(range.high))];
  const isWithin = (value: Value, end: ValueRange['low'], side: number): boolean => {
    const order = end ? side * compare(value, end.value) : 1;
    return order > 0 || (order === 0 && end?.included === true);
  };
  return (row) => {
    const value = evaluate(row);
    if (value === null) return ifNull;
    // Finds the first range that does not end before the value.
    let first = 0;
    for (let past = ranges.length; first < past; ) {
      const middle = (first + past) >> 1;
      if (isWithin(value, highs[middle], -1)) past = middle;
      else first = middle + 1;
    }
    return first < ranges.length && isWithin(value, lows[first], 1);
  };
}
