import type { SourceRange } from '../../../grammar/source.js';
import type {
  OrderedQuery,
  Query,
  Select,
  SetOperation,
  TableExpression,
  With,
} from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { names } from '../../diagnostics/names.js';
import { queries } from '../../diagnostics/queries.js';
import { commonType } from '../../sql/common-type.js';
import { typeName } from '../../sql/type-names.js';
import { nullable, type SqlType, sameType, timeAttributeOf } from '../../sql/types.js';
import { type Environment, expansionOf, type Relation } from './environment.js';
import { bindSelect } from './select.js';
import { bindValues } from './values.js';

export function bindRelation(query: Query, env: Environment, isOutermost = false): Relation {
  switch (query.kind) {
    case 'select':
      return bindSelect(query, env);
    case 'values':
      return bindValues(query, env);
    case 'setOperation':
      return bindSetOperation(query, env);
    case 'with':
      return bindRelation(query.body, withTables(query, env), isOutermost);
    case 'ordered':
      return bindOrdered(query, env, isOutermost);
  }
}

export function selectAll(from: TableExpression, range: SourceRange): Select {
  return { kind: 'select', distinct: false, items: [{ kind: 'star', range }], from, windows: [], range };
}

function bindOrdered(order: OrderedQuery, env: Environment, isOutermost: boolean): Relation {
  const { query } = order;
  if (query.kind === 'with') return bindOrdered({ ...order, query: query.body }, withTables(query, env), isOutermost);
  const { range } = query;
  const select = query.kind === 'select' ? query : selectAll({ kind: 'derived', query, range }, range);
  return bindSelect(select, env, { order, isOutermost });
}

function withTables({ tables }: With, outer: Environment): Environment {
  let env = outer;
  for (const { name, columns, query } of tables) {
    const expansion = expansionOf(env, () => bindRelation(query, env));
    if (columns && columns.length !== expansion.names.length) {
      fail(names.wrongColumnListLength(columns[0].range, columns.length, expansion.names.length));
    }
    const columnNames = columns?.map((column) => column.text) ?? expansion.names;
    env = { ...env, withTable: { ...expansion, names: columnNames, name: name.text, earlier: env.withTable } };
  }
  return env;
}

function bindSetOperation(syntax: SetOperation, env: Environment): Relation {
  const { operator, all, range } = syntax;
  const written = all ? `${operator} ALL` : operator;
  const { node: left, names: columnNames } = bindRelation(syntax.left, env);
  const right = bindRelation(syntax.right, env).node;
  if (left.columns.length !== right.columns.length) {
    fail(queries.unevenSetOperation(syntax.right.range, written, left.columns.length, right.columns.length));
  }
  const columns = left.columns.map(({ name, type }, position) => {
    const other = right.columns[position].type;
    const common = unitedType(type, other);
    if (common) return { name, type: common };
    return fail(queries.setOperationTypes(syntax.right.range, written, position + 1, typeName(type), typeName(other)));
  });
  if (operator === 'UNION')
    return { node: { kind: 'union', all, inputs: [left, right], columns, range }, names: columnNames };
  if (all) fail(general.notSupported(range, written));
  return { node: { kind: 'setOperation', operator, left, right, columns, range }, names: columnNames };
}

/** A time attribute on both sides stays one. */
function unitedType(a: SqlType, b: SqlType): SqlType | undefined {
  const isAlike = sameType(a, b) && timeAttributeOf(a) === timeAttributeOf(b);
  return isAlike ? nullable(a, a.nullable || b.nullable) : commonType([a, b]);
}
