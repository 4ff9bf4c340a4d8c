import type { SourceRange } from '../../../grammar/source.js';
import type { Report } from '../../diagnostics/diagnostic.js';
import type { EvaluationContext, Evaluator } from '../evaluation.js';
import type { Call, Expr } from '../expression.js';
import type { SqlType } from '../types.js';

/** Where a call is written. */
export interface CallSite {
  readonly range?: SourceRange;
  readonly report?: Report;
}

export interface Compiler {
  readonly context: EvaluationContext;
  /** With a type, the evaluator's results are converted to it. */
  compile(expr: Expr, as?: SqlType): Evaluator;
}

export interface Documented {
  /** In upper case, as plans print it. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** How it is written. Absent for calls that only the planner makes, and where another's usage covers it. */
  readonly usage?: string;
  /** One line of docs/functions.md. */
  readonly doc: string;
  /** In execution plans: `(a + b)`, `a IS NULL`, `UPPER(a)` or `CURRENT_DATE`. By default a call. */
  readonly spelling?: 'infix' | 'postfix' | 'call' | 'bare';
  /** False if equal arguments can give different results, so that the planner must not fold or share it. */
  readonly deterministic?: boolean;
}

/** All that is known of one function or operator. */
export interface Definition extends Documented {
  /** Checks the arguments, and gives the expression that Flink's syntax tree shows. */
  bind?(args: readonly Expr[], site: CallSite): Expr;
  /** Absent if `bind` always expands to other calls. */
  compile?(call: Call, compiler: Compiler): Evaluator;
}

export type Callable = Definition & Required<Pick<Definition, 'bind' | 'compile'>>;

export type FunctionDefinition = Definition & Required<Pick<Documented, 'spelling' | 'deterministic'>>;
