// Flink leaves the text in `ts = '...'` a text, and fails where its optimizer then takes that text for a time.
import type { Report } from '../../diagnostics/diagnostic.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { columnsRead, conjuncts, type Expr, isCall } from '../../sql/expression.js';
import { type ColumnIndex, isDatetime, isText } from '../../sql/types.js';

/** The time column that a term tests against a literal text, with one of the operators. */
function testedTime(term: Expr, ...operators: string[]): ColumnIndex | undefined {
  if (term.kind !== 'call' || !operators.some((operator) => isCall(term, operator))) return undefined;
  const hasText = term.args.some((arg) => arg.kind === 'constant' && isText(arg.type));
  const time = term.args.find((arg) => isDatetime(arg.type));
  return hasText && time?.kind === 'column' ? time.index : undefined;
}

/** Flink merges the terms of an AND or an OR that test one column. */
export function reportSeveralTexts(terms: readonly Expr[], report: Report): void {
  const seen = new Set<ColumnIndex>();
  for (const term of terms) {
    const column = testedTime(term, '=', '<>');
    if (column === undefined) continue;
    if (seen.has(column)) report(pitfalls.timeEqualsTexts(term.range));
    seen.add(column);
  }
}

/** Flink puts the text in place of the column, in what the query computes from it. */
export function reportTextAsTime(where: Expr, outputs: readonly Expr[], report: Report): void {
  for (const term of conjuncts(where)) {
    const column = testedTime(term, '=');
    if (column !== undefined && columnsRead(outputs.filter((expr) => expr.kind !== 'column')).includes(column))
      report(pitfalls.textTakenForTime(term.range));
  }
}
