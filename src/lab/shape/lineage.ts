// Names a plan's columns by where their values come from, so that no alias, view or CTE shows in a shape.
import type { SourceRange } from '../../../grammar/source.js';
import { printExpression } from '../../planner/explain/expression.js';
import { expandSearches } from '../../planner/simplify/search.js';
import type { AggregateCall, OverFunction } from '../../planner/terms.js';
import { columnsRead, constant, type Expr, isCall, rewrite } from '../../sql/expression.js';
import { isInteger, isText, MAX_LENGTH, SYMBOL, sameType, timeAttributeOf } from '../../sql/types.js';
import { intervalLiteral } from './durations.js';

export interface Lineage {
  /** As in `SUM(qty) * 2`. */
  readonly text: string;
  /** The table columns and aggregate calls that it is made from, sorted. None for a constant. */
  readonly reads: readonly string[];
  readonly isFormula?: boolean;
  /** An operator has grouped or partitioned by it. */
  readonly isKey?: boolean;
  /** No two rows share its value. */
  readonly isUnique?: boolean;
  /** The `$SUM0` inside a SUM with OVER. */
  readonly isPartialSum?: boolean;
  readonly at?: SourceRange;
}

/** Views that each use a column twice would otherwise double the text at every level. */
const LONGEST_TEXT = 300;
const ROW_COUNT = 'COUNT(*)';
export const RANK_NUMBER = 'the rank number';

export function origin(text: string, at?: SourceRange): Lineage {
  return { text, reads: [text], at };
}

export function readsOf(columns: readonly Lineage[]): string[] {
  return [...new Set(columns.flatMap(({ reads }) => reads))].sort();
}

/** For a key or an order, where a column and a formula of that column are not the same thing. */
export function essenceOf({ reads, isFormula }: Lineage): string {
  return isFormula ? `f(${reads.join(', ')})` : reads.join(', ');
}

export function lineageOf(written: Expr, inputs: readonly Lineage[]): Lineage {
  const expr = rewrite(written, withoutIdleStep);
  if (expr.kind === 'column') return inputs[expr.index];
  const parts = columnsRead([expr]).map((index) => inputs[index]);
  if (parts.length === 0 && timeAttributeOf(expr.type) === 'proctime') return origin('PROCTIME()', expr.range);
  if (isCall(expr, 'CASE') && expr.args[1].kind === 'column' && inputs[expr.args[1].index].isPartialSum) {
    return { ...inputs[expr.args[1].index], isPartialSum: false };
  }
  const names = inputs.map(({ text }) => text);
  const text = printExpression(rewrite(expandSearches(expr), withPlainInterval), 'execution', names).slice(
    0,
    LONGEST_TEXT,
  );
  return {
    text: isInfix(text, expr) ? text.slice(1, -1) : text,
    reads: readsOf(parts),
    isFormula: true,
    at: expr.range,
  };
}

function isInfix(text: string, expr: Expr): boolean {
  return (
    expr.kind === 'call' &&
    expr.args.length === 2 &&
    text.startsWith('(') &&
    text.endsWith(')') &&
    !expr.name.startsWith('IS')
  );
}

/** So that 60 seconds and 1 minute read the same. A flag prints as its bare text. */
function withPlainInterval(expr: Expr): Expr | undefined {
  if (expr.kind !== 'constant' || expr.type.name !== 'INTERVAL_DAY_TIME' || expr.value === null) return undefined;
  return constant(intervalLiteral(Number(expr.value)), SYMBOL);
}

/** A cast that keeps every value, or adding nothing. */
function withoutIdleStep(expr: Expr): Expr | undefined {
  if (expr.kind !== 'call') return undefined;
  const { name, type, args } = expr;
  const [operand, other] = args;
  const addsNothing = (name === '+' || name === '-') && other?.kind === 'constant' && other.value === 0;
  const keepsValue =
    name === 'CAST' &&
    (sameType(type, operand.type) ||
      (type.name === 'BIGINT' && isInteger(operand.type)) ||
      (isText(type) && type.length === MAX_LENGTH && isText(operand.type)));
  return addsNothing || keepsValue ? rewrite(operand, withoutIdleStep) : undefined;
}

/** The result of an aggregate or of a function with OVER. */
export function lineageOfCall(call: AggregateCall | OverFunction, inputs: readonly Lineage[]): Lineage {
  const args = call.args.map((arg) => (typeof arg === 'number' ? inputs[arg] : lineageOf(arg, inputs)));
  const filter = 'filter' in call && call.filter !== undefined ? inputs[call.filter] : undefined;
  const name = call.name === '$SUM0' ? 'SUM' : call.name;
  const [only] = args;
  const distinct = call.distinct && !(args.length === 1 && only.isUnique) && name !== 'MIN' && name !== 'MAX';
  const print = (show: (column: Lineage) => string, asRowCount: boolean): string =>
    (asRowCount ? ROW_COUNT : `${name}(${distinct ? 'DISTINCT ' : ''}${args.map(show).join(', ')})`) +
    (filter ? ` FILTER (WHERE ${show(filter)})` : '');

  // COUNT of a column differs from COUNT(*) only where that is NULL, which is for the data to show.
  const countsRows =
    !distinct && (name === 'COUNT' ? !only?.isFormula || only.reads.length === 0 : name === 'SUM' && only.text === '1');
  return {
    text: print(({ text }) => text, countsRows && (!only || only.isKey === true || only.reads.length === 0)).slice(
      0,
      LONGEST_TEXT,
    ),
    reads: [print(({ reads, text }) => reads.join(' ') || text, countsRows).slice(0, LONGEST_TEXT)],
    isPartialSum: call.name === '$SUM0',
    at: call.range,
  };
}
