import { aggregateType } from '../../sql/aggregates/index.js';
import { coerce } from '../../sql/casts/index.js';
import { call, columnRef, columnRefs, constant, type Expr, predicate } from '../../sql/expression.js';
import { bindCall } from '../../sql/functions/index.js';
import { BIGINT, type Column, INT, nullable } from '../../sql/types.js';
import type { LogicalNode } from '../logical.js';
import { originOf } from '../metadata/lineage.js';
import { namesOf, project } from '../nodes.js';
import type { AggregateCall } from '../terms.js';
import type { Rule } from './engine.js';

const OF_ONE_VALUE = ['MIN', 'MAX', 'AVG', 'FIRST_VALUE', 'LAST_VALUE'];

/** Rewrites SUM and AVG as sums from zero and counts, where calls can then be shared so that fewer remain. */
export const shareSumsAndCounts: Rule = (node, { mode }) => {
  if (node.kind !== 'aggregate') return undefined;
  if (!node.calls.some(({ name }) => name === 'AVG' || name === 'SUM')) return undefined;
  const columns: Column[] = node.columns.slice(0, node.groupBy.length);
  const calls: AggregateCall[] = [];
  const positions = new Map<string, number>();
  const resultOf = (wanted: AggregateCall, name?: string): Expr => {
    const signature = ({ name, args, distinct, filter }: AggregateCall): string =>
      [name, args, distinct, filter].join(' ');
    const known = positions.get(signature(wanted));
    if (known !== undefined) return columnRef(columns, known);
    positions.set(signature(wanted), columns.length);
    calls.push(wanted);
    return columnRef(columns, columns.push({ name: name ?? `$f${columns.length}`, type: wanted.type }) - 1);
  };
  const results = node.calls.map((each, at): Expr => {
    const { name } = node.columns[node.groupBy.length + at];
    const key = OF_ONE_VALUE.includes(each.name) && each.filter === undefined ? node.groupBy.indexOf(each.args[0]) : -1;
    if (key >= 0) return coerce(columnRef(columns, key), each.type);
    if (each.name !== 'SUM' && each.name !== 'AVG') return resultOf(each, name);
    const { type } = node.input.columns[each.args[0]];
    const sumType = aggregateType('SUM', [type], { grouped: true, range: each.range });
    const zeroSum = resultOf(
      { ...each, name: '$SUM0', type: nullable(sumType, false) },
      each.name === 'SUM' ? name : undefined,
    );
    const count = (): Expr =>
      resultOf({ ...each, name: 'COUNT', args: type.nullable || each.distinct ? each.args : [], type: BIGINT });
    const isEmpty = (): Expr => predicate('=', [count(), constant(0, INT)]);
    const sum = each.type.nullable
      ? call('CASE', [isEmpty(), constant(null, sumType), zeroSum], nullable(sumType))
      : zeroSum;
    return each.name === 'SUM'
      ? sum
      : coerce(
          bindCall(
            '/',
            [each.type.name === 'DECIMAL' ? coerce(sum, nullable(each.type, sum.type.nullable)) : sum, count()],
            each.range,
          ),
          each.type,
        );
  });
  const isAsCheap = calls.length === node.calls.length && results.every((result) => result.kind === 'column');
  if (calls.length >= node.calls.length && !(isAsCheap && mode === 'streaming' && readsWindowTotals(node)))
    return undefined;
  return project(
    { ...node, calls, columns },
    [...columnRefs(columns).slice(0, node.groupBy.length), ...results],
    namesOf(node),
  );
};

/** Where both forms cost the same, Flink has been seen to take the rewritten one above a window aggregate. */
function readsWindowTotals({ input }: { readonly input: LogicalNode }): boolean {
  if (input.kind === 'project' || input.kind === 'filter') return readsWindowTotals(input);
  return (
    input.kind === 'aggregate' && input.groupBy.some((key) => originOf(input.input, key).node.kind === 'windowFunction')
  );
}
