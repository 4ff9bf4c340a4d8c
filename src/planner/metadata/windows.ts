import { allOf, conjuncts, type Expr } from '../../sql/expression.js';
import { type ColumnIndex, type SqlType, timeAttributeOf } from '../../sql/types.js';
import { equalColumns } from '../join-condition.js';
import type { Aggregate, Join, LogicalNode } from '../logical.js';
import { ascending } from '../nodes.js';
import type { AttachedWindowing } from '../physical.js';
import { moveShape, type WindowShape } from '../terms.js';
import { cached } from './cache.js';
import { copiesOf } from './lineage.js';

/** The columns that still hold what a window table function gave. */
export interface WindowColumns {
  /** A session's key is -1 once its column has been dropped. */
  readonly shape: WindowShape;
  readonly timeType: SqlType;
  readonly starts: readonly ColumnIndex[];
  readonly ends: readonly ColumnIndex[];
  readonly times: readonly ColumnIndex[];
}

export const windowColumnsOf: (node: LogicalNode) => WindowColumns | undefined = cached((node) => {
  switch (node.kind) {
    case 'windowFunction': {
      const width = node.input.columns.length;
      const timeType = node.input.columns[node.time].type;
      // In batch mode the window's columns are like any others.
      if (!timeAttributeOf(timeType)) return undefined;
      return { shape: node.shape, timeType, starts: [width], ends: [width + 1], times: [width + 2] };
    }
    case 'calc':
      return moved(windowColumnsOf(node.input), (index) => copiesOf(node.exprs, index));
    case 'watermarkAssigner':
      return windowColumnsOf(node.input);
    case 'aggregate': {
      const position = (index: ColumnIndex): ColumnIndex[] =>
        node.groupBy.includes(index) ? [node.groupBy.indexOf(index)] : [];
      return groupsByWindow(node) ? moved(windowColumnsOf(node.input), position) : undefined;
    }
    case 'rank':
      return windowAmong(node.input, node.partitionBy) && windowColumnsOf(node.input);
    case 'union': {
      const [first, ...others] = node.inputs.map(windowColumnsOf);
      return others.every((other) => JSON.stringify(other) === JSON.stringify(first)) ? first : undefined;
    }
    case 'join':
      return windowJoinOf(node) && joinedWindowColumns(node);
    default:
      return undefined;
  }
});

function moved(
  columns: WindowColumns | undefined,
  to: (index: ColumnIndex) => ColumnIndex[],
): WindowColumns | undefined {
  if (!columns) return undefined;
  const { shape, timeType, starts, ends, times } = columns;
  return {
    shape: moveShape(shape, (index) => to(index)[0] ?? -1),
    timeType,
    starts: starts.flatMap(to),
    ends: ends.flatMap(to),
    times: times.flatMap(to),
  };
}

function joinedWindowColumns(join: Join): WindowColumns | undefined {
  const left = windowColumnsOf(join.left);
  const right = moved(windowColumnsOf(join.right), (index) => [index + join.left.columns.length]);
  if (join.type === 'full' || !left || !right) return undefined;
  if (join.type !== 'inner') return join.type === 'right' ? right : left;
  const both = (part: 'starts' | 'ends' | 'times'): ColumnIndex[] => [...left[part], ...right[part]];
  return { ...left, starts: both('starts'), ends: both('ends'), times: both('times') };
}

/** The window that the keys fix, if they hold both its start and its end. */
export function windowAmong(input: LogicalNode, keys: readonly ColumnIndex[]): AttachedWindowing | undefined {
  const columns = windowColumnsOf(input);
  const start = columns?.starts.find((index) => keys.includes(index));
  const end = columns?.ends.find((index) => keys.includes(index));
  if (!columns || start === undefined || end === undefined) return undefined;
  return { shape: columns.shape, timeType: columns.timeType, start, end };
}

export function groupsByWindow(node: Aggregate): boolean {
  const window = windowAmong(node.input, node.groupBy);
  if (window?.shape.kind !== 'SESSION') return window !== undefined;
  // Sessions belong to their partition, so only the same keys close with them.
  const keys = withoutWindowColumns(node.input, node.groupBy);
  return !window.shape.partitionBy.includes(-1) && keys.join() === ascending(window.shape.partitionBy).join();
}

export function withoutWindowColumns(input: LogicalNode, keys: readonly ColumnIndex[]): ColumnIndex[] {
  const { starts = [], ends = [], times = [] } = windowColumnsOf(input) ?? {};
  return keys.filter((index) => ![...starts, ...ends, ...times].includes(index));
}

function areAlike(a: WindowColumns, b: WindowColumns): boolean {
  const outline = ({ shape, timeType }: WindowColumns): string =>
    JSON.stringify([moveShape(shape, () => 0), timeType.name, timeAttributeOf(timeType)]);
  return outline(a) === outline(b);
}

export interface WindowJoinParts {
  readonly leftWindow: AttachedWindowing;
  readonly rightWindow: AttachedWindowing;
  /** The condition without the equalities of the windows. */
  readonly condition: Expr;
}

/** Defined where the condition equates the starts and the ends of two windowed inputs. */
export function windowJoinOf(join: Join): WindowJoinParts | undefined {
  const [left, right] = [windowColumnsOf(join.left), windowColumnsOf(join.right)];
  if (!left || !right || join.temporal || !areAlike(left, right)) return undefined;
  const pairs = conjuncts(join.condition).map((term) => ({ term, key: equalColumns(term, join.left.columns.length) }));
  const ofWindows = pairs.filter(({ key }) =>
    (['starts', 'ends'] as const).some(
      (part) => key && left[part].includes(key.left) && right[part].includes(key.right),
    ),
  );
  const keys = ofWindows.flatMap(({ key }) => key ?? []);
  const leftWindow = windowAmong(
    join.left,
    keys.map((key) => key.left),
  );
  const rightWindow = windowAmong(
    join.right,
    keys.map((key) => key.right),
  );
  const condition = allOf(pairs.filter((pair) => !ofWindows.includes(pair)).map((pair) => pair.term));
  return leftWindow && rightWindow && { leftWindow, rightWindow, condition };
}

/** How many windows Flink expects a row to fall in. */
export function windowsOfRow(shape: WindowShape): number {
  if (shape.kind === 'HOP') return shape.size / shape.slide;
  return shape.kind === 'CUMULATE' ? shape.size / shape.step : 1;
}
