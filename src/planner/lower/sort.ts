import { fail } from '../../diagnostics/diagnostic.js';
import { ordering } from '../../diagnostics/planning-order.js';
import { timeAttributeOf } from '../../sql/types.js';
import { requireInserts } from '../changelog/refusal.js';
import { hintAtTopN } from '../hints/ranks.js';
import type { Sort } from '../logical.js';
import type { Limit, PhysicalNode } from '../physical.js';
import type { Lowering } from './lowering.js';
import { chooseStrategy } from './strategy.js';

export function lowerSort(node: Sort, lowering: Lowering): PhysicalNode {
  const { orderBy, offset, fetch, columns, range } = node;
  const { changelog } = lowering;
  const isStreaming = lowering.mode === 'streaming';
  if (offset !== undefined || fetch !== undefined) {
    if (isStreaming && fetch === undefined) fail(ordering.offsetWithoutLimit(range));
    if (fetch === undefined && orderBy.length > 0) fail(ordering.sortedOffsetWithoutLimit(range));
    const chosen = chooseStrategy(node, lowering);
    const limit: Limit = { kind: 'limit', ...chosen, orderBy, offset: offset ?? 0, fetch, columns, range, changelog };
    if (isStreaming) hintAtTopN(limit, lowering.report);
    return limit;
  }
  const [first] = orderBy;
  const column = node.input.columns[first.column];
  if (isStreaming && (first.descending || !timeAttributeOf(column.type))) {
    fail(ordering.sortOnStream(first.range ?? range, column.name, timeAttributeOf(column.type) !== undefined));
  }
  const input = lowering.input(node.input, true);
  requireInserts(input, { operator: 'TemporalSort', range });
  return { kind: 'sort', input, orderBy, columns, range, changelog };
}
