import { coerce } from '../../sql/casts/index.js';
import { call, columnRefs } from '../../sql/expression.js';
import { materialized, nullable, sameType } from '../../sql/types.js';
import { indexesOf, namesOf, projectIfNeeded, replaceInputs } from '../nodes.js';
import type { Rule } from './engine.js';

export const castUnionInputs: Rule = (node) => {
  if (node.kind !== 'union') return undefined;
  const cast = replaceInputs(node, (input) => {
    const exprs = columnRefs(input.columns).map((column, at) => {
      const { type } = node.columns[at];
      // Flink casts even where only NOT NULL differs.
      if (type.nullable && !column.type.nullable) return call('CAST', [column], materialized(type));
      return sameType(column.type, type) ? column : coerce(column, nullable(materialized(type), column.type.nullable));
    });
    return projectIfNeeded(input, exprs, namesOf(input));
  });
  return cast === node ? undefined : cast;
};

/** UNION is UNION ALL under an aggregate without calls. One such aggregate serves a whole run of unions. */
export const unionAsAggregate: Rule = (node) => {
  if (node.kind !== 'union' || node.all) return undefined;
  const input = replaceInputs({ ...node, all: true }, (each) =>
    each.kind === 'aggregate' &&
    each.input.kind === 'union' &&
    each.groupBy.length === each.input.columns.length &&
    !each.calls.length
      ? each.input
      : each,
  );
  return {
    kind: 'aggregate',
    input,
    groupBy: indexesOf(node.columns),
    calls: [],
    columns: input.columns,
    range: node.range,
  };
};
