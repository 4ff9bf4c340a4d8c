// BETWEEN, IN and IS DISTINCT FROM, which plans show as the plain comparisons that they stand for.
import type { SourceRange } from '../../../grammar/source.js';
import type { Between, InList } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { queries } from '../../diagnostics/queries.js';
import { coerce } from '../../sql/casts/index.js';
import { commonType } from '../../sql/common-type.js';
import { call, type Expr, isCall, predicate } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { planTypeName, typeName } from '../../sql/type-names.js';
import { isInteger, isNumeric, isText, isTimestamp, materialized, nullable, type SqlType } from '../../sql/types.js';
import { bindAll, bindExpression } from './expressions.js';
import type { Scope } from './scope.js';

/** One flat AND or OR. */
export function connect(operator: 'AND' | 'OR', terms: readonly Expr[], range: SourceRange): Expr {
  if (terms.length === 1) return terms[0];
  const flat = terms.flatMap((term) => (isCall(term, operator) ? term.args : [term]));
  return bindCall(operator, flat, range);
}

export function negatedIf(negated: boolean, condition: Expr, range: SourceRange): Expr {
  return negated ? bindCall('NOT', [condition], range) : condition;
}

/** A comparison that the query implies. Unlike a written one, it leaves two numbers or two texts in their own types. */
export function impliedComparison(operator: string, left: Expr, right: Expr, range: SourceRange): Expr {
  const areAlike = [isNumeric, isText].some((isOfKind) => isOfKind(left.type) && isOfKind(right.type));
  return areAlike ? { ...predicate(operator, [left, right]), range } : bindCall(operator, [left, right], range);
}

export function bindBetween(syntax: Between, scope: Scope): Expr {
  const { range } = syntax;
  const [operand, low, high] = bindAll([syntax.operand, syntax.low, syntax.high], scope);
  const types = [operand, low, high].map((part) => part.type);
  const others = types.filter((type) => !isText(type));
  if (others.length > 0 && !commonType(others) && !others.every(isDateTime)) {
    fail(
      queries.incomparableBetween(
        range,
        `${syntax.negated ? 'NOT ' : ''}BETWEEN ${syntax.symmetric ? '' : 'A'}SYMMETRIC`,
        types.map((type) => planTypeName(type)),
      ),
    );
  }
  const within = (from: Expr, to: Expr): Expr =>
    connect('AND', [impliedComparison('>=', operand, from, range), impliedComparison('<=', operand, to, range)], range);
  const orders = syntax.symmetric ? [within(low, high), within(high, low)] : [within(low, high)];
  return negatedIf(syntax.negated, connect('OR', orders, range), range);
}

export function bindInList(syntax: InList, scope: Scope): Expr {
  const { range } = syntax;
  const operand = bindExpression(syntax.operand, scope);
  return negatedIf(syntax.negated, isAmong(operand, bindAll(syntax.items, scope), range, scope), range);
}

export function isAmong(operand: Expr, items: readonly Expr[], range: SourceRange, scope: Scope): Expr {
  const itemType = commonType(items.map((item) => item.type)) ?? fail(queries.mixedList(range));
  if (!comparable(operand.type, itemType) && !isText(operand.type) && !isText(itemType)) {
    fail(queries.incomparableIn(range, typeName(operand.type), typeName(itemType)));
  }
  const tests = items.map((item) =>
    impliedComparison('=', operand, asListItem(item, operand.type, scope), item.range ?? range),
  );
  return connect('OR', tests, range);
}

function isDateTime(type: SqlType): boolean {
  return isTimestamp(type) || type.name === 'DATE';
}

export function comparable(a: SqlType, b: SqlType): boolean {
  return commonType([a, b]) !== undefined;
}

/** Flink casts each item to the operand's type. That is done here too, unless it would change a number. */
function asListItem(item: Expr, type: SqlType, scope: Scope): Expr {
  if (item.type.name === type.name || type.name === 'NULL' || (isText(item.type) && isText(type))) return item;
  if (isNumeric(item.type) && isNumeric(type) && commonType([item.type, type])?.name !== type.name) {
    if (!isInteger(item.type) || item.kind !== 'constant' || item.type.name === 'BIGINT')
      scope.env.context.report(queries.listItemNarrowedByFlink(item.range, typeName(type)));
    return item;
  }
  if (type.name === 'DECIMAL' && isInteger(item.type) && item.kind !== 'constant') return item;
  const itemType = nullable(materialized(type), item.type.nullable);
  const keepsCast = item.type.name !== 'NULL' && isText(item.type) !== isText(type);
  return keepsCast ? { ...call('CAST', [item], itemType), range: item.range } : coerce(item, itemType);
}

/** Flink has a message of its own for keys of which only one is text. */
export function checkKeyTypes(left: SqlType, right: SqlType, range: SourceRange): void {
  if ((isText(left) && isNumeric(right)) || (isNumeric(left) && isText(right))) {
    fail(queries.textJoinedToNumber(range, planTypeName(left), planTypeName(right)));
  }
}

export function expandDistinctTest(expr: Expr, range: SourceRange): Expr {
  if (expr.kind !== 'call' || !expr.name.endsWith('DISTINCT FROM')) return expr;
  const equal = predicate('=', expr.args);
  const each = (test: string): Expr[] => expr.args.map((arg) => predicate(test, [arg]));
  return expr.name === 'IS DISTINCT FROM'
    ? connect('AND', [predicate('OR', each('IS NOT NULL')), predicate('IS NOT TRUE', [equal])], range)
    : connect('OR', [predicate('AND', each('IS NULL')), predicate('IS TRUE', [equal])], range);
}
