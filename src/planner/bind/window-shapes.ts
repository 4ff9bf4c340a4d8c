import type { SourceRange } from '../../../grammar/source.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { windows } from '../../diagnostics/windows.js';
import type { Constant, Expr } from '../../sql/expression.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { WindowShape } from '../terms.js';

export type WindowKind = WindowShape['kind'];

/** The names of each kind's lengths, in positional order. An offset may follow them, except for SESSION. */
export const LENGTH_PARAMETERS: Readonly<Record<WindowKind, readonly string[]>> = {
  TUMBLE: ['SIZE'],
  HOP: ['SLIDE', 'SIZE'],
  CUMULATE: ['STEP', 'SIZE'],
  SESSION: ['GAP'],
};

export function isWindowKind(name: string): name is WindowKind {
  return Object.hasOwn(LENGTH_PARAMETERS, name);
}

export function exampleLengths(kind: WindowKind): string {
  return LENGTH_PARAMETERS[kind].map((name) => `INTERVAL '${name === 'SIZE' ? 10 : 5}' MINUTE`).join(', ');
}

export function windowInterval(expr: Expr): Constant {
  if (expr.kind !== 'constant' || expr.value === null) fail(windows.windowLengthNotLiteral(expr.range));
  return expr.type.name === 'INTERVAL_YEAR_MONTH' ? fail(windows.windowOfMonths(expr.range)) : expr;
}

export function windowShape(
  kind: WindowKind,
  intervals: readonly Constant[],
  partitionBy: readonly ColumnIndex[],
  range: SourceRange,
): WindowShape {
  const lengths: (number | undefined)[] = intervals.map((interval) => Number(interval.value));
  const [first = 0, second = 0] = lengths;
  const requirePositive = (requirement: string, ...required: number[]): void => {
    if (required.some((length) => length <= 0)) fail(windows.windowLengthNotPositive(range, kind, requirement));
  };
  switch (kind) {
    case 'TUMBLE':
      requirePositive(`size to be positive, but got ${first} ms`, first);
      if (Math.abs(second) >= first) fail(windows.offsetPastSize(range, first, second));
      return { kind, size: first, offset: lengths[1] };
    case 'HOP':
      requirePositive(`slide and size to be positive, but got slide ${first} ms and size ${second} ms`, first, second);
      return { kind, slide: first, size: second, offset: lengths[2] };
    case 'CUMULATE':
      requirePositive(
        `maxSize and step to be positive, but got maxSize ${second} ms and step ${first} ms`,
        first,
        second,
      );
      if (second % first !== 0) fail(windows.unevenCumulateStep(range, second, first));
      return { kind, step: first, size: second, offset: lengths[2] };
    case 'SESSION':
      requirePositive(`gap to be positive, but got gap ${first} ms`, first);
      return { kind, gap: first, partitionBy };
  }
}
