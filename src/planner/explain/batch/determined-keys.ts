// In batch mode a group key that the other keys determine is only carried along, as `auxGrouping`.

import { columnRef } from '../../../sql/expression.js';
import type { ColumnIndex } from '../../../sql/types.js';
import { bySide } from '../../join-condition.js';
import { holds, uniqueKeysOf } from '../../metadata/keys.js';
import { ascending } from '../../nodes.js';
import type { GroupAggregate, PhysicalNode } from '../../physical.js';
import { copiedColumn } from './lineage.js';
import { calcOver } from './rewriting.js';

type Columns = readonly ColumnIndex[];

/** Its `groupBy` lists the keys, then the carried columns. */
interface ReducedAggregate extends GroupAggregate {
  readonly keyCount: number;
}

export function realKeys(node: Pick<GroupAggregate, 'groupBy'> & Partial<Pick<ReducedAggregate, 'keyCount'>>): Columns {
  return node.groupBy.slice(0, node.keyCount);
}

export function reduceKeys(node: GroupAggregate): PhysicalNode {
  const keys = determining(node.input, node.groupBy);
  if (keys.length === node.groupBy.length) return node;
  const groupBy = [...keys, ...node.groupBy.filter((key) => !keys.includes(key))];
  const columns = node.columns.map((column, at) => node.columns[node.groupBy.indexOf(groupBy[at])] ?? column);
  const reduced: ReducedAggregate = { ...node, groupBy, columns, keyCount: keys.length };
  const exprs = node.columns.map((_, at) =>
    columnRef(columns, at < groupBy.length ? groupBy.indexOf(node.groupBy[at]) : at),
  );
  return exprs.every((ref, at) => ref.index === at) ? reduced : calcOver(reduced, exprs, node.columns);
}

/** Those of the columns whose values settle the values of them all. */
function determining(node: PhysicalNode, columns: Columns): Columns {
  const through = (
    input: PhysicalNode,
    among: Columns,
    sourceOf: (column: ColumnIndex) => number | undefined,
  ): Columns => {
    const needed = determining(input, ascending(among.flatMap((column) => sourceOf(column) ?? [])));
    return among.filter((column) => needed.includes(sourceOf(column) ?? -1) || sourceOf(column) === undefined);
  };
  if (columns.length < 2) return columns;
  switch (node.kind) {
    case 'scan':
      return uniqueKeysOf(node).find((key) => holds(columns, key)) ?? columns;
    case 'calc': {
      const varying = columns.filter((column) => node.exprs[column].kind !== 'constant');
      return through(node.input, varying.length ? varying : columns.slice(0, 1), (column) =>
        copiedColumn(node, column),
      );
    }
    case 'groupAggregate': {
      const keys = [...realKeys(node).keys()];
      return through(
        node.input,
        keys.length && holds(columns, keys) ? keys : columns,
        (column) => node.groupBy[column],
      );
    }
    case 'limit':
    case 'sort':
    case 'rank':
    case 'overAggregate':
      return through(node.input, columns, (column) => (column < node.input.columns.length ? column : undefined));
    case 'join': {
      const width = node.left.columns.length;
      const sides = bySide(node, columns);
      const [left, right] = [determining(node.left, sides.left), determining(node.right, sides.right)];
      const follows = (own: Columns, other: Columns, side: 'left' | 'right', from: 'left' | 'right'): boolean =>
        (node.type === 'inner' || node.type === from) &&
        own.length > 0 &&
        own.join() === ascending(node.keys.map((key) => key[side])).join() &&
        node.keys.every((key) => other.includes(key[from]));
      if (follows(right, left, 'right', 'left')) return left;
      return [...(follows(left, right, 'left', 'right') ? [] : left), ...right.map((column) => column + width)];
    }
    default:
      return columns;
  }
}
