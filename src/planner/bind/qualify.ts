import type { Expression } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { queries } from '../../diagnostics/queries.js';
import { columnRef, columnRefs, contains, type Expr, identityOf, mapOperands } from '../../sql/expression.js';
import type { LogicalNode, Project } from '../logical.js';
import { namesOf } from '../nodes.js';
import { bindCondition } from './expressions.js';
import { filter, firstColumns } from './nodes.js';
import { Reprinter } from './reprint.js';
import type { Scope } from './scope.js';
import { selection } from './selection.js';

const MOST_COLUMNS_IN_FLINK = 5;

export function bindQualify(syntax: Expression, scope: Scope): Expr {
  const condition = bindCondition(syntax, scope);
  if (contains(condition, (part) => part.kind === 'over')) return condition;
  return fail(queries.qualifyWithoutOver(syntax.range, new Reprinter(scope.env.tally.spellings).expression(syntax)));
}

/** Computes the condition as one more column, filters on it and drops it. */
export function qualified(selected: Project, condition: Expr, scope: Scope): LogicalNode {
  const { overSelected, reusesCall, readsUnselected, flinkMisreads } = readingSelected(selected, condition);
  if (scope.grouping || (reusesCall && flinkMisreads)) {
    scope.env.context.report(queries.qualifyMisreadByFlink(condition.range));
  }
  if (!reusesCall && selected.exprs.length > MOST_COLUMNS_IN_FLINK) {
    scope.env.context.report(queries.wideQualifyFailsInFlink(condition.range, MOST_COLUMNS_IN_FLINK));
  }
  const [input, exprs] =
    reusesCall && !readsUnselected
      ? [selected, [...columnRefs(selected.columns), overSelected]]
      : [selected.input, [...selected.exprs, condition]];
  const tested = selection(input, exprs, [...namesOf(selected), 'QualifyExpression'], scope.subqueries, selected.range);
  const test = { ...columnRef(tested.columns, selected.columns.length), range: condition.range };
  return firstColumns(filter(tested, test), selected.columns.length);
}

interface Reading {
  /** The condition over the selected columns. It is whole unless `readsUnselected`. */
  readonly overSelected: Expr;
  readonly reusesCall: boolean;
  readonly readsUnselected: boolean;
  /** Flink renumbers the calls alone, so a plain column must be selected at its own position. */
  readonly flinkMisreads: boolean;
}

function readingSelected(selected: Project, condition: Expr): Reading {
  const positions = new Map(selected.exprs.map((expr, index) => [identityOf(expr), index]));
  const found = { reusesCall: false, readsUnselected: false, flinkMisreads: false };
  const visit = (part: Expr, inWindow: boolean): Expr => {
    if (part.kind === 'constant') return part;
    const index = positions.get(identityOf(part));
    if (part.kind === 'column' && index !== part.index) found.flinkMisreads = true;
    if (index === undefined) {
      if (part.kind === 'column' || part.kind === 'subquery') found.readsUnselected = true;
      return mapOperands(part, (operand) => visit(operand, inWindow || part.kind === 'over'));
    }
    if (part.kind !== 'column' && !inWindow) found.reusesCall = true;
    return { ...columnRef(selected.columns, index), range: part.range };
  };
  return { overSelected: visit(condition, false), ...found };
}
