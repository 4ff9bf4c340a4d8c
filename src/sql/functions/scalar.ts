// The usual kind of function: fixed forms, and NULL for a NULL argument.
import type { SourceRange } from '../../../grammar/source.js';
import { type Diagnostic, SqlError } from '../../diagnostics/diagnostic.js';
import type { EvaluationContext, Evaluator } from '../evaluation.js';
import { type Call, call, type Expr } from '../expression.js';
import { materialized, nullable, type SqlType } from '../types.js';
import type { Value } from '../values.js';
import type { Callable, Definition, Documented } from './definition.js';
import { checkArguments, type Signature } from './signature.js';

/** Takes values other than NULL, of the types that the signature has checked. */
export type Operation = (...values: never[]) => Value;

type Evaluation =
  | { readonly evaluate: Operation }
  /** Chooses the operation once for a call, by its types and the time zone. */
  | { prepare(call: Call, context: EvaluationContext): Operation };

export interface Result {
  readonly returns: SqlType | ((args: readonly Expr[]) => SqlType);
  /** Whether its type is nullable even if no argument's is. */
  readonly alwaysNullable?: boolean;
  /** The type that the operation takes all its arguments in. */
  readonly converts?: SqlType;
  /** A hint, or a difference from Flink, that these arguments call for. */
  warns?(args: readonly Expr[], range?: SourceRange): Diagnostic | undefined;
}

export type Scalar = Documented & Signature & Result & Evaluation;

export function scalar(spec: Scalar): Callable {
  return {
    ...spec,
    bind(args, site): Expr {
      checkArguments(spec, args, site);
      const warning = spec.warns?.(args, site.range);
      if (warning) site.report?.(warning);
      const type = typeof spec.returns === 'function' ? spec.returns(args) : spec.returns;
      return spec.alwaysNullable ? call(spec.name, args, nullable(type)) : strictCall(spec.name, args, type);
    },
    compile: (expr, { compile, context }) =>
      strictly(
        expr,
        expr.args.map((arg) => compile(arg, spec.converts)),
        'evaluate' in spec ? spec.evaluate : spec.prepare(expr, context),
      ),
  };
}

/** A function that is another way to write some expression. */
export function shorthand(spec: Documented & Signature & { readonly expand: Callable['bind'] }): Definition {
  return {
    ...spec,
    bind(args, site): Expr {
      checkArguments(spec, args, site);
      return spec.expand(args, site);
    },
  };
}

export function typeOfFirst([{ type }]: readonly Expr[]): SqlType {
  return materialized(type);
}

/** A call that is NULL only if an argument can be. */
export function strictCall(name: string, args: readonly Expr[], type: SqlType): Call {
  return call(
    name,
    args,
    nullable(
      type,
      args.some((arg) => arg.type.nullable),
    ),
  );
}

/** Gives NULL if any operand is NULL. A failure of the operation is placed at `expr`. */
export function strictly(expr: Expr, operands: readonly Evaluator[], operation: Operation): Evaluator {
  const apply = operation as (...values: Value[]) => Value;
  const [first, second] = operands;
  if (operands.length === 1) {
    return (row) => {
      const a = first(row);
      try {
        return a === null ? null : apply(a);
      } catch (error) {
        throw placed(error, expr);
      }
    };
  }
  if (operands.length === 2) {
    return (row) => {
      const a = first(row);
      const b = second(row);
      try {
        return a === null || b === null ? null : apply(a, b);
      } catch (error) {
        throw placed(error, expr);
      }
    };
  }
  const values: Value[] = operands.map(() => null);
  return (row) => {
    for (let at = 0; at < operands.length; at++) {
      values[at] = operands[at](row);
      if (values[at] === null) return null;
    }
    try {
      return apply(...values);
    } catch (error) {
      throw placed(error, expr);
    }
  };
}

export function placed(error: unknown, expr: Expr): unknown {
  return error instanceof SqlError && !error.diagnostic.at
    ? new SqlError({ ...error.diagnostic, at: expr.range })
    : error;
}

/** Compiles a pattern again only when it differs from the last, so a constant one is compiled once. */
export function rememberLast<T>(make: (text: string, option?: string) => T): (text: string, option?: string) => T {
  let last: { readonly text: string; readonly option?: string; readonly made: T } | undefined;
  return (text, option) => {
    if (last?.text !== text || last.option !== option) last = { text, option, made: make(text, option) };
    return last.made;
  };
}
