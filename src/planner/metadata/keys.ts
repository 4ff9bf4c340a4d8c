import { physicalColumns } from '../../catalog/table.js';
import { conjuncts, type Expr, isCall } from '../../sql/expression.js';
import { type ColumnIndex, isInteger, sameType } from '../../sql/types.js';
import { equalColumns } from '../join-condition.js';
import type { Join, LogicalNode, Scan } from '../logical.js';
import { ascending, indexesOf } from '../nodes.js';
import type { JoinKey } from '../physical.js';
import { cached } from './cache.js';
import { groupsByWindow, windowAmong } from './windows.js';

export type Key = readonly ColumnIndex[];

/** Sets of columns whose values no two rows share. */
export const uniqueKeysOf: (node: LogicalNode) => readonly Key[] = cached((node) => keysOf(node, uniqueKeysOf));

/** The unique keys whose updates arrive in order on a cluster: each shuffle since was by a part of the key. */
export const upsertKeysOf: (node: LogicalNode) => readonly Key[] = cached((node) =>
  closesWithWindow(node)
    ? []
    : keysOf(node, (input, shuffledBy = []) => upsertKeysOf(input).filter((key) => holds(key, shuffledBy))).toSorted(
        (a, b) => bucketOf(a) - bucketOf(b),
      ),
);

/** Flink takes the first key that will do from a Java HashSet of bit sets, so their hashes decide which. */
function bucketOf(key: Key): number {
  const hash = key.reduce((bits, index) => bits ^ (1 << index), 1234);
  return (hash ^ (hash >>> 16)) & 15;
}

function closesWithWindow(node: LogicalNode): boolean {
  return node.kind === 'aggregate'
    ? groupsByWindow(node)
    : node.kind === 'rank' && !!windowAmong(node.input, node.partitionBy);
}

export function holds(columns: Key, part: Key): boolean {
  return part.every((index) => columns.includes(index));
}

/** Whether grouping by these columns would leave every row alone. */
export function isUniqueOn(input: LogicalNode, columns: readonly ColumnIndex[]): boolean {
  return uniqueKeysOf(input).some((key) => holds(columns, key));
}

/** The key by which a join finds an input's rows: one within the join key if there is such, else the smallest. */
export function storageKeyOf(input: LogicalNode, joinKey: Key): Key | undefined {
  const keys = upsertKeysOf(input).toSorted((a, b) => a.length - b.length);
  return keys.find((key) => holds(joinKey, key)) ?? keys[0];
}

export function joinKeysOf(join: Join): JoinKey[] {
  return conjuncts(join.condition).flatMap((term) => equalColumns(term, join.left.columns.length) ?? []);
}

/** More than this many keys tell the planner nothing new, and joins multiply them. */
const MAX_KEYS = 16;

type InputKeys = (input: LogicalNode, shuffledBy?: Key) => readonly Key[];

export function keysOf(node: LogicalNode, ofInput: InputKeys): readonly Key[] {
  switch (node.kind) {
    case 'scan':
      return primaryKeyOf(node);
    case 'project':
    case 'calc':
      return ofInput(node.input).flatMap((key) => projected(key, node.exprs));
    case 'filter':
    case 'watermarkAssigner':
      return ofInput(node.input);
    case 'sort':
      return ofInput(
        node.input,
        node.orderBy.map((key) => key.column),
      );
    case 'over':
      return ofInput(node.input, node.windows[0].partitionBy);
    case 'aggregate':
      return [indexesOf(node.groupBy)];
    case 'groupWindowAggregate':
      return node.properties.map((_, at) => [...indexesOf(node.groupBy), node.groupBy.length + node.calls.length + at]);
    case 'rank': {
      const inherited = ofInput(node.input, node.partitionBy);
      if (node.rankFunction !== 'ROW_NUMBER') return inherited;
      const byRank = node.outputsRank ? [[...node.partitionBy, node.input.columns.length]] : [];
      return node.end === 1 ? [node.partitionBy, ...byRank] : [...byRank, ...inherited];
    }
    case 'join':
      return joinedKeys(node, ofInput).slice(0, MAX_KEYS);
    default:
      return [];
  }
}

function primaryKeyOf({ table, columns }: Scan): Key[] {
  const stored = physicalColumns(table);
  const names = table.primaryKey?.columns
    .map((index) => table.columns[index])
    .filter((column) => stored.includes(column));
  const key = names?.map(({ name }) => columns.findIndex((column) => column.name === name));
  return key?.every((index) => index >= 0) ? [ascending(key)] : [];
}

function projected(key: Key, exprs: readonly Expr[]): Key[] {
  const positions = key.map((index) => exprs.findIndex((expr) => keepsApart(expr) === index));
  return positions.includes(-1) ? [] : [ascending(positions)];
}

/** The column whose distinct values stay distinct under this expression. */
function keepsApart(expr: Expr): ColumnIndex | undefined {
  if (expr.kind === 'column') return expr.index;
  if (!isCall(expr, 'CAST')) return undefined;
  const [operand] = expr.args;
  const widens = isInteger(operand.type) && expr.type.name === 'BIGINT';
  return widens || sameType(operand.type, expr.type) ? keepsApart(operand) : undefined;
}

function joinedKeys(join: Join, ofInput: InputKeys): readonly Key[] {
  const pairs = joinKeysOf(join);
  const [leftColumns, rightColumns] = [pairs.map((pair) => pair.left), pairs.map((pair) => pair.right)];
  const left = ofInput(join.left, leftColumns);
  if (join.type === 'semi' || join.type === 'anti') return left;
  const ownRight = ofInput(join.right, rightColumns);
  const right = ownRight.map((key) => key.map((index) => index + join.left.columns.length));
  const keepsLeft = (join.type === 'inner' || join.type === 'left') && ownRight.some((key) => holds(rightColumns, key));
  const keepsRight = (join.type === 'inner' || join.type === 'right') && left.some((key) => holds(leftColumns, key));
  const both = left.flatMap((first) => right.map((second) => [...first, ...second]));
  return [...(keepsLeft ? left : []), ...(keepsRight ? right : []), ...both];
}
