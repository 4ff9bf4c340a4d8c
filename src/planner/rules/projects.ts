// Merges projections, and moves the choice of columns towards the scans.

import { columnsRead, contains, type Expr, identityOf, moveColumns } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import { bySide } from '../join-condition.js';
import type { LogicalNode, Project } from '../logical.js';
import {
  ascending,
  indexesOf,
  isIdentity,
  keepColumns,
  namesOf,
  positionsIn,
  project,
  projectIfNeeded,
  withDerivedColumns,
} from '../nodes.js';
import { compareWindows, moveOverWindow, moveShape } from '../terms.js';
import type { Rule } from './engine.js';
import { canInline, inline } from './inline.js';

/** As in Flink, merging may add this many parts to the expressions. */
const ALLOWANCE = 100;

export const mergeProjects: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'project') return undefined;
  const below = node.input;
  if ((hasOver(node) && hasOver(below)) || !canInline(node.exprs, below.exprs, ALLOWANCE)) return undefined;
  const exprs = node.exprs.map((expr) => inline(expr, below.exprs));
  // Flink tells projections apart by their expressions alone, so an equal one keeps the older names.
  if (exprs.map(identityOf).join() === below.exprs.map(identityOf).join()) return below;
  return projectIfNeeded(below.input, exprs, namesOf(node));
};

export const removeIdleProject: Rule = (node) =>
  node.kind === 'project' && isIdentity(node.exprs, node.input) ? node.input : undefined;

export function hasOver(node: Project): boolean {
  return node.exprs.some((expr) => contains(expr, (part) => part.kind === 'over'));
}

/** The projection over a narrower input, which holds the old input's `kept` columns. */
export function overNarrowed(node: Project, input: LogicalNode, kept: readonly ColumnIndex[]): LogicalNode {
  const position = positionsIn(kept);
  return projectIfNeeded(
    input,
    node.exprs.map((expr) => moveColumns(expr, position)),
    namesOf(node),
  );
}

/** A row needs a column, so the first stands in where none is read. */
export function atLeastOne(indexes: readonly ColumnIndex[]): readonly ColumnIndex[] {
  return indexes.length ? indexes : [0];
}

export const pruneBelowFilter: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'filter') return undefined;
  const filter = node.input;
  const kept = atLeastOne(ascending(columnsRead([...node.exprs, filter.condition])));
  if (kept.length === filter.columns.length) return undefined;
  const condition = moveColumns(filter.condition, positionsIn(kept));
  return overNarrowed(node, withDerivedColumns({ ...filter, input: keepColumns(filter.input, kept), condition }), kept);
};

export const pruneBelowJoin: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'join') return undefined;
  const join = node.input;
  const { temporal } = join;
  const width = join.left.columns.length;
  const times = temporal ? [temporal.leftTime, width + temporal.rightTime] : [];
  const read = bySide(join, ascending([...columnsRead([...node.exprs, join.condition]), ...times]));
  const left = atLeastOne(read.left);
  const right = join.type === 'semi' || join.type === 'anti' ? indexesOf(join.right.columns) : atLeastOne(read.right);
  if (left.length === width && right.length === join.right.columns.length) return undefined;
  const kept = [...left, ...right.map((index) => index + width)];
  const narrowed = withDerivedColumns({
    ...join,
    left: keepColumns(join.left, left),
    right: keepColumns(join.right, right),
    condition: moveColumns(join.condition, positionsIn(kept)),
    temporal: temporal && { leftTime: left.indexOf(temporal.leftTime), rightTime: right.indexOf(temporal.rightTime) },
  });
  return overNarrowed(node, narrowed, kept);
};

export const projectBelowUnion: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'union' || !node.input.all) return undefined;
  const inputs = node.input.inputs.map((input) => project(input, node.exprs, namesOf(node)));
  return { ...node.input, inputs, columns: node.columns };
};

export const pruneBelowWindowFunction: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'windowFunction') return undefined;
  const windows = node.input;
  const keys = windows.shape.kind === 'SESSION' ? windows.shape.partitionBy : [];
  return pruneBelowAppender(node, windows, [windows.time, ...keys], (position) => ({
    time: position(windows.time),
    shape: moveShape(windows.shape, position),
  }));
};

/** Flink does this in batch mode only. */
export const pruneBelowOver: Rule = (node, { mode }) => {
  if (mode !== 'batch' || node.kind !== 'project' || node.input.kind !== 'over') return undefined;
  const { windows } = node.input;
  // Putting the windows in order leaves a projection of every column in the way.
  if (windows.some((window, at) => at > 0 && compareWindows(windows[at - 1], window) > 0)) return undefined;
  const needed = windows.flatMap((window) => [
    ...window.partitionBy,
    ...window.orderBy.map((key) => key.column),
    ...window.functions.flatMap(({ args }) => args.filter((arg) => typeof arg === 'number')),
  ]);
  return pruneBelowAppender(node, node.input, needed, (position) => ({
    windows: windows.map((window) => moveOverWindow(window, position)),
  }));
};

/** For a node that emits its input and then columns of its own. */
function pruneBelowAppender<Node extends LogicalNode & { readonly input: LogicalNode }>(
  node: Project,
  appender: Node,
  needed: readonly ColumnIndex[],
  move: (position: (index: ColumnIndex) => ColumnIndex) => Partial<Node>,
): LogicalNode | undefined {
  const width = appender.input.columns.length;
  const kept = atLeastOne(ascending([...columnsRead(node.exprs).filter((index) => index < width), ...needed]));
  if (kept.length === width) return undefined;
  const emitted = [...kept, ...indexesOf(appender.columns).slice(width)];
  const narrowed = withDerivedColumns({
    ...appender,
    ...move(positionsIn(kept)),
    input: keepColumns(appender.input, kept),
    columns: emitted.map((index) => appender.columns[index]),
  });
  return overNarrowed(node, narrowed, emitted);
}

/** The columns stay in order of first use, with the rowtime last if only the watermark reads it. */
export const pruneBelowWatermark: Rule = (node) => {
  if (node.kind !== 'project' || node.input.kind !== 'watermarkAssigner') return undefined;
  const assigner = node.input;
  const kept = [...new Set([...columnsRead(node.exprs), assigner.rowtime, ...columnsRead([assigner.watermark])])];
  if (kept.length === assigner.columns.length) return undefined;
  const position = positionsIn(kept);
  const watermark: Expr = moveColumns(assigner.watermark, position);
  const input = keepColumns(assigner.input, kept);
  return overNarrowed(
    node,
    withDerivedColumns({ ...assigner, input, rowtime: position(assigner.rowtime), watermark }),
    kept,
  );
};
