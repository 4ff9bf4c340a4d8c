import type { SourceRange } from '../../../grammar/source.js';
import type { FunctionCall, Select, WindowSpecification } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import { types } from '../../diagnostics/types.js';
import { windows } from '../../diagnostics/windows.js';
import { aggregateNamed } from '../../sql/aggregates/index.js';
import { canAssign, coerce } from '../../sql/casts/index.js';
import type { Expr, OverCall } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { fullTypeName, typeName } from '../../sql/type-names.js';
import { BIGINT, isInteger, isText, materialized, nullable, type SqlType } from '../../sql/types.js';
import { bindExpression, bindValue } from './expressions.js';
import { bindFrame } from './frames.js';
import { checkCountArguments } from './grouping.js';
import { directionOf } from './order-by.js';
import { inSumsAndCounts, typeOverFrame } from './over-sums.js';
import { firstRepeated } from './paths.js';
import type { Scope } from './scope.js';
import { asDescribed } from './time-columns.js';

function isRanking(name: string): boolean {
  return name === 'ROW_NUMBER' || name === 'RANK' || name === 'DENSE_RANK';
}

function isOffset(name: string): boolean {
  return name === 'LAG' || name === 'LEAD';
}

export function needsOver(name: string): boolean {
  return isRanking(name) || isOffset(name);
}

export function bindOver(syntax: FunctionCall, own: WindowSpecification, scope: Scope): Expr {
  const { range } = syntax;
  const name = syntax.name.text.toUpperCase();
  checkPlacement(range, scope);
  const inner: Scope = { ...scope, within: 'over' };
  const written = syntax.args.map((arg) => bindValue(arg, inner));
  const args = isOffset(name) ? offsetArguments(name, written, range, scope) : written;
  if (!needsOver(name) && !aggregateNamed(name)) {
    bindCall(syntax.name.text, args, range);
    fail(windows.overOnScalarCall(range, name));
  }
  if (syntax.filter) fail(windows.filterWithOver(syntax.filter.range));
  checkCountArguments(syntax);

  const specification = withBase(own, scope, scope.select?.windows.length ?? 0);
  const partitionBy = specification.partitionBy.map((key) => bindValue(key, inner));
  const orderBy = specification.orderBy.map((item) => ({
    key: bindExpression(item.expression, inner),
    ...directionOf(item),
    range: item.range,
  }));
  if (needsOver(name)) checkUnframed(name, specification);
  const frame = bindFrame(specification.frame, orderBy, name === 'ROW_NUMBER', inner);
  const type = isRanking(name)
    ? rankType(name, args, range)
    : isOffset(name)
      ? offsetType(args)
      : typeOverFrame({ name, args, frame, range });
  const over: OverCall = {
    kind: 'over',
    name,
    args,
    distinct: !!syntax.distinct,
    partitionBy,
    orderBy,
    frame,
    type: asDescribed(type, args, scope.env),
    range,
  };
  return inSumsAndCounts(over);
}

/** Checks the WINDOW clause, whose windows need not be used. */
export function checkNamedWindows(named: Select['windows'], scope: Scope): void {
  const repeated = firstRepeated(named.map((window) => window.name));
  if (repeated) fail(windows.repeatedWindow(repeated.range, repeated.text));
  for (const { specification } of named) {
    const keys = [...specification.partitionBy, ...specification.orderBy.map((item) => item.expression)];
    for (const key of keys) bindValue(key, { ...scope, within: 'over' });
  }
}

function checkPlacement(range: SourceRange, { within, clause }: Scope): void {
  if (within) fail(queries.nestedAggregates(range));
  if (clause === 'HAVING') fail(queries.overInHaving(range));
  if (clause !== 'SELECT' && clause !== 'QUALIFY' && clause !== 'ORDER BY') fail(queries.misplacedOver(range, clause));
}

/** Fills in what a window takes from the named one that it builds on, which must be among the first `visible`. */
function withBase(own: WindowSpecification, scope: Scope, visible: number): WindowSpecification {
  if (!own.base) return own;
  const { text, range } = own.base;
  const defined = scope.select?.windows.slice(0, visible) ?? [];
  const known = defined.map((window) => window.name.text);
  const position = known.indexOf(text);
  if (position < 0) fail(names.unknownWindow(range, text, known));
  const base = withBase(defined[position].specification, scope, position);
  if (own.partitionBy.length > 0) {
    fail(windows.windowRedefined(own.range, 'PARTITION BY not allowed with existing window reference', 'PARTITION BY'));
  }
  if (own.orderBy.length > 0 && base.orderBy.length > 0) {
    fail(windows.windowRedefined(own.range, 'ORDER BY not allowed in both base and referenced windows', 'ORDER BY'));
  }
  if (own.frame && base.frame) {
    fail(windows.windowRedefined(own.range, 'Referenced window cannot have framing declarations', 'frame'));
  }
  return { ...base, orderBy: [...base.orderBy, ...own.orderBy], frame: own.frame ?? base.frame, range: own.range };
}

function checkUnframed(name: string, { orderBy, frame, range }: WindowSpecification): void {
  if (orderBy.length === 0 && name.endsWith('RANK')) fail(windows.unorderedRank(range, name));
  if (!frame) return;
  const flink = 'ROW/RANGE not allowed with RANK, DENSE_RANK or ROW_NUMBER functions';
  fail(windows.badFrame(frame.range, flink, `${name} takes no frame.`, `Remove ${frame.unit} and what follows it.`));
}

function rankType(name: string, args: readonly Expr[], range: SourceRange): SqlType {
  return args.length === 0 ? BIGINT : fail(types.wrongArgumentCount(range, name, 0, `${name}() OVER (...)`));
}

function offsetArguments(name: string, args: readonly Expr[], range: SourceRange, { env }: Scope): readonly Expr[] {
  const [value, offset, fallback] = args;
  if (!value || args.length > 3) fail(types.wrongArgumentCount(range, name, 1, `${name}(value, offset, default)`));
  if (offset && !isInteger(offset.type))
    fail(general.notSupported(offset.range, `An offset of ${name} that is not an integer`));
  if (!fallback || (isText(fallback.type) && isText(value.type))) return args;
  const mayDiffer = env.context.mode === 'batch' && canAssign(fallback.type, nullable(value.type));
  if (fallback.type.name !== value.type.name && !mayDiffer) {
    const [found, flinkWants] = [fallback.type, offset.type].map(fullTypeName);
    fail(windows.defaultOfOtherType(fallback.range, found, flinkWants, typeName(value.type)));
  }
  return [value, offset, coerce(fallback, nullable(materialized(value.type), fallback.type.nullable))];
}

function offsetType([value, , fallback]: readonly Expr[]): SqlType {
  return nullable(materialized(value.type), !fallback || fallback.type.nullable || value.type.nullable);
}
