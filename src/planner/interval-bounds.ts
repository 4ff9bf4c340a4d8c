import { conjuncts, type Expr } from '../sql/expression.js';
import { type ColumnIndex, type TimeAttribute, timeAttributeOf } from '../sql/types.js';
import type { Join } from './logical.js';
import { isComparison, mirrored } from './simplify/comparisons.js';

/** On the left time minus the right time, in milliseconds, both included. */
export interface IntervalBounds {
  readonly order: TimeAttribute;
  readonly leftTime: ColumnIndex;
  readonly rightTime: ColumnIndex;
  readonly lowerBound: number;
  readonly upperBound: number;
}

interface ShiftedTime {
  readonly column: ColumnIndex;
  readonly order: TimeAttribute;
  readonly shift: number;
}

/** Defined where the condition bounds the two inputs' time attributes against each other from both sides. */
export function intervalBounds(join: Join): IntervalBounds | undefined {
  if (join.type === 'semi' || join.type === 'anti') return undefined;
  const width = join.left.columns.length;
  let found: IntervalBounds | undefined;
  for (const term of conjuncts(join.condition)) {
    if (!isComparison(term) || term.name === '<>') continue;
    const [first, second] = term.args.map(asShiftedTime);
    if (!first || !second || first.order !== second.order || first.column < width === second.column < width) continue;
    const [left, right, operator] =
      first.column < width ? [first, second, term.name] : [second, first, mirrored(term.name)];
    found ??= {
      order: left.order,
      leftTime: left.column,
      rightTime: right.column - width,
      lowerBound: -Infinity,
      upperBound: Infinity,
    };
    if (found.leftTime !== left.column || found.rightTime !== right.column - width) continue;
    const gap = right.shift - left.shift;
    const margin = operator.includes('=') ? 0 : 1;
    found = {
      ...found,
      lowerBound: operator.startsWith('<') ? found.lowerBound : Math.max(found.lowerBound, gap + margin),
      upperBound: operator.startsWith('>') ? found.upperBound : Math.min(found.upperBound, gap - margin),
    };
  }
  return found && Number.isFinite(found.lowerBound + found.upperBound) ? found : undefined;
}

function asShiftedTime(expr: Expr): ShiftedTime | undefined {
  const order = timeAttributeOf(expr.type);
  if (expr.kind === 'column') return order && { column: expr.index, order, shift: 0 };
  if (expr.kind !== 'call' || (expr.name !== '+' && expr.name !== '-') || expr.args.length !== 2) return undefined;
  const [time, length] = expr.name === '+' && expr.args[0].kind === 'constant' ? expr.args.toReversed() : expr.args;
  const base = asShiftedTime(time);
  if (!base || length.kind !== 'constant' || length.type.name !== 'INTERVAL_DAY_TIME') return undefined;
  return { ...base, shift: base.shift + (expr.name === '+' ? 1 : -1) * Number(length.value) };
}
