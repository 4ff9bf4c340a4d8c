import type { WindowShape } from '../../planner/terms.js';
import { modulo } from '../../sql/time/calendar.js';

export type AlignedShape = Exclude<WindowShape, { kind: 'SESSION' }>;

/** The windows of a time end at `firstEnd`, and then every `stride` up to `lastEnd`. A HOP's gaps have none. */
export interface Grid {
  readonly stride: number;
  firstEnd(time: number): number;
  lastEnd(time: number): number;
  startOf(end: number): number;
  /** Times within one slice have the same windows. */
  readonly sliceSize: number;
  sliceEnd(time: number): number;
}

export function gridOf(shape: AlignedShape): Grid {
  const { size, offset = 0 } = shape;
  const floor = (time: number, unit: number): number => time - modulo(time - offset, unit);
  const stride = shape.kind === 'HOP' ? shape.slide : shape.kind === 'CUMULATE' ? shape.step : size;
  const sliceSize = greatestCommonDivisor(size, stride);
  const period = shape.kind === 'CUMULATE' ? size : stride;
  return {
    stride,
    firstEnd: (time) => floor(time - size, stride) + stride + size,
    lastEnd: (time) => floor(time, period) + size,
    startOf: shape.kind === 'CUMULATE' ? (end) => floor(end - 1, size) : (end) => end - size,
    sliceSize,
    sliceEnd: (time) => floor(time, sliceSize) + sliceSize,
  };
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
