import { columnRefs, constant } from '../../sql/expression.js';
import type { Join, LogicalNode } from '../logical.js';
import { emptyLike, namesOf, project } from '../nodes.js';
import type { Rule } from './engine.js';

function isEmpty(node: LogicalNode): boolean {
  return node.kind === 'values' && node.rows.length === 0;
}

/** Removes the work that can give no row. */
export const pruneEmpty: Rule = (node) => {
  switch (node.kind) {
    case 'project':
    case 'filter':
      return isEmpty(node.input) ? emptyLike(node) : undefined;
    case 'sort':
      return isEmpty(node.input) || node.fetch === 0 ? emptyLike(node) : undefined;
    case 'aggregate':
      return isEmpty(node.input) && node.groupBy.length > 0 ? emptyLike(node) : undefined;
    case 'union': {
      const inputs = node.inputs.filter((input) => !isEmpty(input));
      if (inputs.length === node.inputs.length) return undefined;
      if (inputs.length === 0) return emptyLike(node);
      if (inputs.length > 1) return { ...node, inputs };
      return node.all ? inputs[0] : undefined;
    }
    case 'join':
      return pruneJoin(node);
    default:
      return undefined;
  }
};

function pruneJoin(join: Join): LogicalNode | undefined {
  const { left, right, type } = join;
  const width = left.columns.length;
  const padding = (from: number, to?: number): ReturnType<typeof constant>[] =>
    join.columns.slice(from, to).map((column) => constant(null, column.type));
  if (isEmpty(left)) {
    if (type !== 'right' && type !== 'full') return emptyLike(join);
    return project(right, [...padding(0, width), ...columnRefs(right.columns)], namesOf(join));
  }
  if (!isEmpty(right)) return undefined;
  if (type === 'anti') return left;
  if (type !== 'left' && type !== 'full') return emptyLike(join);
  return project(left, [...columnRefs(left.columns), ...padding(width)], namesOf(join));
}
