import { timeAttributeOf } from '../../../sql/types.js';
import type {
  AttachedWindowing,
  PhysicalNode,
  TimeWindowing,
  WindowDeduplicate,
  WindowRank,
  WindowTableFunction,
} from '../../physical.js';
import type { WindowShape } from '../../terms.js';
import { printLine } from '../plan-line.js';
import { type Label, label, listNames } from '../step.js';
import { printKept, printOrder, printRankRange } from './ranks.js';

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

function printDuration(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => milliseconds !== 0 && milliseconds % length === 0) ?? ['ms', 1];
  return `${milliseconds / length} ${unit}`;
}

function lengthsOf(shape: WindowShape, input: PhysicalNode): Record<string, string | undefined> {
  if (shape.kind === 'SESSION') {
    return { gap: printDuration(shape.gap), 'partition keys': listNames(input, shape.partitionBy) || undefined };
  }
  const size = printDuration(shape.size);
  const offset = shape.offset === undefined ? undefined : printDuration(shape.offset);
  if (shape.kind === 'CUMULATE') return { max_size: size, step: printDuration(shape.step), offset };
  return { size, slide: shape.kind === 'HOP' ? printDuration(shape.slide) : undefined, offset };
}

/** `source` names the columns that the windows are read from. */
export function printWindow(shape: WindowShape, source: Record<string, string>, input: PhysicalNode): string {
  return printLine(label(shape.kind, { ...source, ...lengthsOf(shape, input) }));
}

export function printWindowing(windowing: TimeWindowing | AttachedWindowing, input: PhysicalNode): string {
  const { columns } = input;
  const source: Record<string, string> =
    'time' in windowing
      ? { time_col: columns[windowing.time].name }
      : { win_start: columns[windowing.start].name, win_end: columns[windowing.end].name };
  return printWindow(windowing.shape, source, input);
}

/** The window of a legacy `GROUP BY TUMBLE(...)`. */
export function printGroupWindow({ shape, time }: TimeWindowing, input: PhysicalNode): string {
  const from = `'w$, ${input.columns[time].name}`;
  if (shape.kind === 'SESSION') return `SessionGroupWindow(${from}, ${shape.gap})`;
  if (shape.kind === 'HOP') return `SlidingGroupWindow(${from}, ${shape.size}, ${shape.slide})`;
  return `TumblingGroupWindow(${from}, ${shape.size})`;
}

export function windowTableFunctionLabel(node: WindowTableFunction): Label {
  return label('WindowTableFunction', { window: printWindowing(node.windowing, node.input) });
}

export function windowRankLabel(node: WindowRank): Label {
  return label('WindowRank', {
    window: printWindowing(node.windowing, node.input),
    rankType: 'ROW_NUMBER',
    rankRange: printRankRange(node),
    partitionBy: listNames(node.input, node.partitionBy),
    orderBy: printOrder(node.input, node.orderBy),
    select: listNames(node),
  });
}

export function windowDeduplicateLabel(node: WindowDeduplicate): Label {
  return label('WindowDeduplicate', {
    window: printWindowing(node.windowing, node.input),
    keep: printKept(node.keep),
    partitionKeys: listNames(node.input, node.key),
    orderKey: listNames(node.input, [node.time.column]),
    order: timeAttributeOf(node.windowing.timeType) === 'proctime' ? 'PROCTIME' : 'ROWTIME',
  });
}
