import type { Expression, Join, Name } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import { allOf, type Expr, isCall } from '../../sql/expression.js';
import { planTypeName } from '../../sql/type-names.js';
import { isTimestamp } from '../../sql/types.js';
import type { Correlate, LogicalNode } from '../logical.js';
import { joinColumns } from '../nodes.js';
import { computeJoinKeys } from '../rules/join-keys.js';
import { simplifyCondition } from '../simplify/index.js';
import { comparable, impliedComparison } from './comparisons.js';
import { countBlocks, type Environment, newCorrelation } from './environment.js';
import { bindCondition, bindExpression } from './expressions.js';
import { bindFrom, type From } from './from.js';
import { join } from './nodes.js';
import { aliasesOf, type Field, fieldNames, fieldsNamed, type Namespace, type Scope, valueOfField } from './scope.js';

/** The two fields that USING or NATURAL equates. */
interface SharedField {
  readonly name: Name;
  readonly left: Field;
  readonly right: Field;
}

export function bindJoin(syntax: Join, env: Environment): From {
  const { range } = syntax;
  countBlocks(env, 1, range);
  checkConditionForm(syntax);
  const asOf = syntax.right.kind === 'table' ? syntax.right.asOf : undefined;
  const left = bindFrom(syntax.left, env);
  const right = bindFrom(syntax.right.kind === 'table' ? { ...syntax.right, asOf: undefined } : syntax.right, env);
  const leftAliases = new Set(aliasesOf(left.namespace.sources));
  const repeated = aliasesOf(right.namespace.sources).find((alias) => leftAliases.has(alias));
  if (repeated !== undefined) fail(names.repeatedTableAlias(syntax.right.range, repeated));

  const shift = (fields: readonly Field[]): Field[] =>
    fields.map(({ name, columns }) => ({ name, columns: columns.map((index) => index + left.node.columns.length) }));
  const rightFields = shift(right.namespace.fields);
  const input: Namespace = {
    columns: joinColumns('inner', left.node, right.node),
    fields: [...left.namespace.fields, ...rightFields],
    sources: [
      ...left.namespace.sources,
      ...right.namespace.sources.map((each) => ({ ...each, fields: shift(each.fields) })),
    ],
  };
  const scope: Scope = { env, input, clause: 'ON' };
  const shared = sharedFields(syntax, left.namespace.fields, rightFields);
  const condition = syntax.on ? bindCondition(syntax.on, scope) : allOf(shared.map((field) => equate(field, input)));
  const type = syntax.type === 'cross' ? 'inner' : syntax.type;
  const node = asOf
    ? temporalJoin(syntax, asOf, [left, right], condition, scope)
    : onPlainKeys(join(type, left.node, right.node, simplifyCondition(condition), range), env);
  return { node, namespace: { columns: node.columns, sources: input.sources, fields: merge(shared, input.fields) } };
}

function onPlainKeys(node: LogicalNode, env: Environment): LogicalNode {
  return computeJoinKeys(node, env.context) ?? node;
}

function checkConditionForm({ type, natural, on, using, range }: Join): void {
  const hasCondition = Boolean(on ?? using);
  if (natural && hasCondition) fail(queries.conditionOnNaturalJoin(range));
  if (type === 'cross' && (natural || hasCondition)) fail(queries.conditionOnCrossJoin(range));
  if (type !== 'cross' && !natural && !hasCondition) fail(queries.joinWithoutCondition(range));
}

function sharedFields({ natural, using, range }: Join, left: readonly Field[], right: readonly Field[]): SharedField[] {
  const only = (fields: readonly Field[], name: Name): Field => {
    const found = fieldsNamed(fields, name.text);
    if (found.length > 1) fail(names.ambiguousColumn(name.range, name.text, []));
    return found[0] ?? fail(names.unknownColumn(name.range, name.text, fieldNames(fields)));
  };
  const inBoth = (): Name[] =>
    left.filter(({ name }) => fieldsNamed(right, name).length > 0).map(({ name }) => ({ text: name, range }));
  return (natural ? inBoth() : (using ?? [])).map((name) => ({
    name,
    left: only(left, name),
    right: only(right, name),
  }));
}

function equate({ name, left, right }: SharedField, input: Namespace): Expr {
  const [a, b] = [left, right].map((field) => valueOfField(field, input, name.range));
  if (comparable(a.type, b.type)) return impliedComparison('=', a, b, name.range);
  return fail(queries.incomparableJoinColumn(name.range, name.text, planTypeName(a.type), planTypeName(b.type)));
}

/** The merged fields come first. */
function merge(shared: readonly SharedField[], fields: readonly Field[]): Field[] {
  const replaced = new Set(shared.flatMap(({ left, right }) => [left, right]));
  const merged = shared.map(({ left, right }) => ({ name: left.name, columns: [...left.columns, ...right.columns] }));
  return [...merged, ...fields.filter((field) => !replaced.has(field))];
}

function temporalJoin(
  syntax: Join,
  asOf: Expression,
  [{ node: left }, { node: right }]: readonly [From, From],
  condition: Expr,
  scope: Scope,
): Correlate {
  const { range } = syntax;
  const period = bindExpression(asOf, scope);
  if (!isTimestamp(period.type)) fail(queries.periodNotTimestamp(asOf.range, planTypeName(period.type)));
  if (isCall(period, 'PROCTIME')) fail(queries.periodIsProctimeCall(asOf.range));
  if (period.kind !== 'column' || period.index >= left.columns.length) fail(queries.periodNotLeftColumn(asOf.range));
  const type = syntax.type === 'cross' ? 'inner' : syntax.type;
  if (type === 'right' || type === 'full') fail(queries.temporalJoinType(range, type.toUpperCase()));
  const correlation = newCorrelation(scope.env);
  const columns = joinColumns(type, left, right);
  return { kind: 'correlate', type, left, right, condition, period: period.index, correlation, columns, range };
}
