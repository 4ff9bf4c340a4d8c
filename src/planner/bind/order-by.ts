import { textOf } from '../../../grammar/source.js';
import type { Expression, OrderedQuery, OrderItem } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { queries } from '../../diagnostics/queries.js';
import { type Direction, identityOf } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import type { SortKey } from '../terms.js';
import { bindValue } from './expressions.js';
import { firstColumns } from './nodes.js';
import type { Scope } from './scope.js';
import { nameOf, type Output, unnamed } from './select-list.js';

/** Flink keeps LIMIT and OFFSET in an INT. */
const MAX_ROW_COUNT = 2 ** 31 - 1;

export interface Ordering {
  readonly keys: readonly SortKey[];
  /** What is sorted by but not selected. These columns follow the selected ones until the sort is done. */
  readonly hidden: readonly Output[];
}

/** NULL sorts lowest unless the query says otherwise. */
export function directionOf({ descending, nulls }: OrderItem): Direction {
  return { descending, nullsFirst: nulls ? nulls === 'first' : !descending };
}

export function bindOrderBy(order: OrderedQuery, outputs: readonly Output[], scope: Scope): Ordering {
  const columns = [...outputs];
  const columnFor = (syntax: Expression): ColumnIndex => {
    if (syntax.kind === 'literal' && syntax.type === 'number' && /^\d+$/.test(syntax.text)) {
      const position = Number(syntax.text);
      if (position < 1 || position > outputs.length) fail(queries.ordinalOutOfRange(syntax.range, outputs.length));
      return position - 1;
    }
    const expr = bindValue(syntax, scope);
    const isBareName = syntax.kind === 'reference' && syntax.parts.length === 1;
    const byName = isBareName ? outputs.findIndex((output) => output.name === nameOf(syntax)) : -1;
    const found = byName >= 0 ? byName : columns.findIndex((column) => identityOf(column.expr) === identityOf(expr));
    if (found >= 0) return found;
    if (scope.select?.distinct)
      fail(queries.sortKeyNotSelected(syntax.range, textOf(syntax.range).replaceAll('`', '')));
    const name = nameOf(syntax) ?? unnamed(columns.length);
    return columns.push({ expr, name, outerName: name }) - 1;
  };
  const keys = new Map<ColumnIndex, SortKey>();
  for (const item of order.orderBy) {
    const column = columnFor(item.expression);
    if (!keys.has(column)) keys.set(column, { column, ...directionOf(item), range: item.range });
  }
  return { keys: [...keys.values()], hidden: columns.slice(outputs.length) };
}

export function sorted(
  input: LogicalNode,
  orderBy: readonly SortKey[],
  order: OrderedQuery,
  shown: number,
): LogicalNode {
  const { offset, fetch, range } = order;
  if (Math.max(offset ?? 0, fetch ?? 0) > MAX_ROW_COUNT)
    fail(general.pastLimit(range, 'This count of rows', '2,147,483,647'));
  const sort: LogicalNode = { kind: 'sort', input, orderBy, offset, fetch, columns: input.columns, range };
  return shown < input.columns.length ? firstColumns(sort, shown) : sort;
}
