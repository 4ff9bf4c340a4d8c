import type { Case, Expression, FunctionCall, Operation } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { queries } from '../../diagnostics/queries.js';
import { windows } from '../../diagnostics/windows.js';
import { aggregateNamed } from '../../sql/aggregates/index.js';
import { bindCast } from '../../sql/casts/index.js';
import { constant, type Expr, sizeOf } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { bindLiteral } from '../../sql/literals.js';
import { resolveType, typeName } from '../../sql/type-names.js';
import { SYMBOL } from '../../sql/types.js';
import { bindBetween, bindInList, checkKeyTypes, connect, expandDistinctTest, isAmong } from './comparisons.js';
import { countBlocks } from './environment.js';
import { bindGroupWindowCall, isGroupWindowCall } from './group-windows.js';
import { bindAggregate } from './grouping.js';
import { bindOver, needsOver } from './over.js';
import { resolve, type Scope } from './scope.js';
import { reportComparisonWithNull, reportQuotedKeys } from './slips.js';
import { bindSubquery } from './subqueries.js';
import { asDescribed } from './time-columns.js';
import { reportSeveralTexts } from './time-texts.js';

/** BETWEEN, IN and their kin repeat their operand, so nesting them multiplies an expression's size. */
const MAX_EXPRESSION_PARTS = 100_000;

export function bindExpression(syntax: Expression, scope: Scope): Expr {
  const expr = bindByKind(syntax, scope);
  if (sizeOf(expr) > MAX_EXPRESSION_PARTS) {
    fail(general.pastLimit(syntax.range, 'This expression, written out in plain comparisons,', '100,000 parts'));
  }
  return expr.range === syntax.range ? expr : { ...expr, range: syntax.range };
}

export function bindAll(expressions: readonly Expression[], scope: Scope): Expr[] {
  return expressions.map((expression) => bindExpression(expression, scope));
}

/** An expression that becomes a column, and so needs a type. */
export function bindValue(syntax: Expression, scope: Scope): Expr {
  const expr = bindExpression(syntax, scope);
  return expr.type.name === 'NULL' ? fail(queries.untypedNull(syntax.range)) : expr;
}

export function bindCondition(syntax: Expression, scope: Scope, clause: string = scope.clause): Expr {
  const expr = bindValue(syntax, scope);
  return expr.type.name === 'BOOLEAN' ? expr : fail(queries.notACondition(syntax.range, clause, typeName(expr.type)));
}

function bindByKind(syntax: Expression, scope: Scope): Expr {
  switch (syntax.kind) {
    case 'reference':
      return resolve(syntax, scope);
    case 'literal':
      return bindLiteral(syntax);
    case 'interval':
      if (syntax.from === 'WEEK' || syntax.from === 'QUARTER')
        scope.env.context.report(pitfalls.intervalUnitMisread(syntax.range, syntax.from));
      return bindLiteral(syntax);
    case 'keyword':
      return constant(syntax.text, SYMBOL);
    case 'operation':
      return bindOperation(syntax, scope);
    case 'call':
      return bindFunctionCall(syntax, scope);
    case 'case':
      return bindCase(syntax, scope);
    case 'cast':
      return bindCast(bindExpression(syntax.operand, scope), resolveType(syntax.type), syntax);
    case 'between':
      return bindBetween(syntax, scope);
    case 'inList':
      return bindInList(syntax, scope);
    case 'subquery':
      return bindSubquery(syntax, scope);
  }
}

function bindOperation(syntax: Operation, scope: Scope): Expr {
  const { operator, operands, range } = syntax;
  const [first] = operands;
  if (operator === 'NOT' && first.kind === 'inList' && first.negated) {
    return bindExpression({ ...first, negated: false }, scope);
  }
  reportComparisonWithNull(syntax, scope);
  const args = bindAll(operands, scope);
  if (operator === 'AND' || operator === 'OR') {
    reportSeveralTexts(args, scope.env.context.report);
    return connect(operator, args, range);
  }
  if (operator === '=' && scope.clause === 'ON' && args.every((arg) => arg.kind === 'column')) {
    checkKeyTypes(args[0].type, args[1].type, range);
  }
  const expr = bindCall(operator, args, range, scope.env.context.report);
  if (operator === '+' || operator === '-') return { ...expr, type: asDescribed(expr.type, args, scope.env) };
  // A join keeps this test whole, because it can be the join's key.
  if (operator === 'IS NOT DISTINCT FROM' && scope.clause === 'ON') return expr;
  return expandDistinctTest(expr, range);
}

function bindFunctionCall(syntax: FunctionCall, scope: Scope): Expr {
  const name = syntax.name.text.toUpperCase();
  if (syntax.star && name !== 'COUNT') fail(queries.starAsArgument(syntax.range, name));
  if (syntax.over) {
    countBlocks(scope.env, 1, syntax.range);
    reportQuotedKeys([...syntax.over.partitionBy, ...syntax.over.orderBy.map((item) => item.expression)], scope);
    return bindOver(syntax, syntax.over, scope);
  }
  if (needsOver(name)) fail(windows.overMissing(syntax.range, name));
  if (aggregateNamed(name)) return bindAggregate(syntax, scope);
  if (isGroupWindowCall(name)) return bindGroupWindowCall(syntax, scope);
  const expr = bindCall(syntax.name.text, bindAll(syntax.args, scope), syntax.range, scope.env.context.report);
  if (syntax.distinct) fail(queries.distinctInScalarCall(syntax.range, name));
  if (syntax.filter) fail(queries.filterOnScalarCall(syntax.filter.range, name));
  return expr;
}

function bindCase({ operand, branches, otherwise, range }: Case, scope: Scope): Expr {
  const subject = operand && bindExpression(operand, scope);
  const matches = (value: Expr, listed: readonly Expr[]): Expr =>
    listed.length === 1
      ? bindCall('=', [value, listed[0]], listed[0].range ?? range)
      : isAmong(value, listed, range, scope);
  const args = branches.flatMap(({ when, result }) => {
    const values = bindAll(when, scope);
    return [subject ? matches(subject, values) : values[0], bindExpression(result, scope)];
  });
  const fallback = bindExpression(otherwise ?? { kind: 'literal', type: 'null', text: 'NULL', range }, scope);
  return bindCall('CASE', [...args, fallback], range);
}
