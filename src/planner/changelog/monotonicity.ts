// Which way each column can move when a row is updated. A Top-N or a MAX that knows this needs no retractions.
import { columnsRead, type Expr, isCall } from '../../sql/expression.js';
import { type ColumnIndex, isNumeric, timeAttributeOf } from '../../sql/types.js';
import { intervalBounds } from '../interval-bounds.js';
import type { Aggregate, Join, LogicalNode, Rank } from '../logical.js';
import { cached } from '../metadata/cache.js';
import { joinKeysOf } from '../metadata/keys.js';
import { signOf } from '../metadata/signs.js';
import { groupsByWindow } from '../metadata/windows.js';
import { indexesOf } from '../nodes.js';
import { isComparison } from '../simplify/comparisons.js';
import { type AggregateCall, isOneDescendingKey, type SortKey } from '../terms.js';
import { nodesOf } from '../tree.js';
import { isDeduplication, isInsertOnly } from './changes.js';

export type Movement = 'fixed' | 'grows' | 'shrinks' | 'any';

/** Undefined where rows may also vanish, and above the operators for which Flink has no rule, though they only insert. */
export const movementsOf: (node: LogicalNode) => readonly Movement[] | undefined = cached((node) => {
  const allFixed = node.columns.map((): Movement => 'fixed');
  switch (node.kind) {
    case 'scan':
    case 'groupWindowAggregate':
      return allFixed;
    case 'over':
      return isInsertOnly(node) ? allFixed : undefined;
    case 'sort':
      return node.fetch === undefined ? movementsOf(node.input) : undefined;
    case 'calc': {
      const below = movementsOf(node.input);
      if (below?.every((each) => each === 'fixed')) return allFixed;
      if (!below || (node.condition && !staysTrue(node.condition, below))) return undefined;
      return node.exprs.map((expr) => movementOf(expr, below));
    }
    case 'watermarkAssigner':
      return movementsOf(node.input);
    case 'aggregate':
      return groupsByWindow(node) ? undefined : aggregated(node);
    case 'rank': {
      const below = movementsOf(node.input);
      if (!below || !areFixed(below, node.partitionBy)) return undefined;
      // Flink counts a first-row deduplication by rowtime as updating here, though it only inserts.
      if (isInsertOnly(node) && !isByRowtime(node)) return allFixed;
      const isFixed = (at: ColumnIndex): boolean => node.partitionBy.includes(at) || at === node.input.columns.length;
      if (node.end === 1 && !areFixed(below, indexesOf(below))) return undefined;
      const leading = node.end === 1 ? undefined : node.orderBy[0];
      return node.columns.map((_, at) => {
        if (at !== leading?.column) return isFixed(at) ? 'fixed' : 'any';
        return movesForward(below[at], leading) ? (leading.descending ? 'grows' : 'shrinks') : 'any';
      });
    }
    case 'union': {
      const [first, ...others] = node.inputs.map(movementsOf);
      return others.every((other) => other?.join() === first?.join()) ? first : undefined;
    }
    case 'join':
      return intervalBounds(node) ? allFixed : joined(node);
    default:
      return undefined;
  }
});

/** Whether a row can only keep its place or move towards rank 1 under this sort key. */
export function movesForward(movement: Movement, key: SortKey): boolean {
  return movement === 'fixed' || movement === (key.descending ? 'grows' : 'shrinks');
}

/** A Top-1 over DISTINCT rows, in or below the node. Flink takes its leader for fixed, unless one descending key orders it. */
export function topOneTakenForFixed(node: LogicalNode): Rank | undefined {
  return nodesOf(node).find(
    (each): each is Rank =>
      each.kind === 'rank' &&
      each.end === 1 &&
      !isOneDescendingKey(each.orderBy) &&
      !isInsertOnly(each.input) &&
      movementsOf(each.input)?.every((movement) => movement === 'fixed') === true,
  );
}

function isByRowtime(rank: Rank): boolean {
  return isDeduplication(rank) && timeAttributeOf(rank.input.columns[rank.orderBy[0].column].type) === 'rowtime';
}

function areFixed(movements: readonly Movement[], columns: readonly ColumnIndex[]): boolean {
  return columns.every((index) => movements[index] === 'fixed');
}

/** Whether a row that meets the condition still does after an update. Flink sees it only with the moving side first. */
function staysTrue(condition: Expr, below: readonly Movement[]): boolean {
  const isFixed = (expr: Expr): boolean => areFixed(below, columnsRead([expr]));
  if (isFixed(condition)) return true;
  if (isCall(condition, 'AND') || isCall(condition, 'OR')) return condition.args.every((arg) => staysTrue(arg, below));
  if (!isComparison(condition) || condition.name === '=' || condition.name === '<>') return false;
  const [left, right] = condition.args;
  const [away, back] = condition.name.startsWith('>') ? ['grows', 'shrinks'] : ['shrinks', 'grows'];
  return movementOf(left, below) === away && (isFixed(right) || movementOf(right, below) === back);
}

function movementOf(expr: Expr, below: readonly Movement[]): Movement {
  if (expr.kind === 'column') return below[expr.index];
  if (!isCall(expr, 'CAST')) return expr.kind === 'constant' ? 'fixed' : 'any';
  const movement = movementOf(expr.args[0], below);
  return movement === 'fixed' || isNumeric(expr.args[0].type) === isNumeric(expr.type) ? movement : 'any';
}

function aggregated(node: Aggregate): Movement[] | undefined {
  const below = movementsOf(node.input);
  if (!below || !areFixed(below, node.groupBy)) return undefined;
  const hasUpdates = below.some((movement) => movement !== 'fixed');
  const ofCall = (call: AggregateCall): Movement => {
    const own = ownMovement(call, node.input);
    return !hasUpdates || call.name === 'COUNT' || call.args.every((index) => below[index] === own) ? own : 'any';
  };
  return [...node.groupBy.map((): Movement => 'fixed'), ...node.calls.map(ofCall)];
}

function ownMovement({ name, args, filter }: AggregateCall, input: LogicalNode): Movement {
  if (name === 'COUNT' || name === 'MAX') return 'grows';
  if (name === 'MIN') return 'shrinks';
  const sign = name === 'SUM' || name === '$SUM0' ? signOf(input, args[0], filter) : undefined;
  return sign === 'notNegative' ? 'grows' : sign === 'notPositive' ? 'shrinks' : 'any';
}

function joined(node: Join): readonly Movement[] | undefined {
  const [left, right] = [movementsOf(node.left), movementsOf(node.right)];
  if (!left || !right || node.type === 'anti') return undefined;
  if (!joinKeysOf(node).every((key) => left[key.left] === 'fixed' && right[key.right] === 'fixed')) return undefined;
  const both = [...left, ...right];
  if (!areFixed(both, node.temporal ? indexesOf(both) : columnsRead([node.condition]))) return undefined;
  if (node.type === 'semi') return left;
  return node.type === 'inner' || both.every((movement) => movement === 'fixed') ? both : undefined;
}
