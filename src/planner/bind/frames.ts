import type { FrameBound as BoundSyntax, Frame as FrameSyntax } from '../../../grammar/syntax/index.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { windows } from '../../diagnostics/windows.js';
import type { Constant, Frame, FrameBound, OverCall } from '../../sql/expression.js';
import { isInteger, isInterval, isNumeric, isTimestamp } from '../../sql/types.js';
import { bindExpression } from './expressions.js';
import type { Scope } from './scope.js';

const CURRENT_ROW: FrameBound = { side: 'CURRENT ROW' };
const FIRST_ROW: FrameBound = { side: 'PRECEDING' };
const WHOLE_PARTITION: Frame = { unit: 'RANGE', from: FIRST_ROW, to: { side: 'FOLLOWING' } };

export function bindFrame(
  syntax: FrameSyntax | undefined,
  orderBy: OverCall['orderBy'],
  countsRows: boolean,
  scope: Scope,
): Frame {
  if (!syntax) {
    if (countsRows) return { unit: 'ROWS', from: FIRST_ROW, to: CURRENT_ROW };
    return orderBy.length > 0 ? { unit: 'RANGE', from: FIRST_ROW, to: CURRENT_ROW } : WHOLE_PARTITION;
  }
  const bindBound = ({ side, distance }: BoundSyntax): FrameBound => {
    if (!distance) return { side };
    const expr = bindExpression(distance, scope);
    if (expr.kind !== 'constant') fail(general.notSupported(distance.range, 'A frame bound that is not a literal'));
    checkDistance(expr, syntax.unit, orderBy);
    return { side, distance: expr };
  };
  const frame = { unit: syntax.unit, from: bindBound(syntax.from), to: syntax.to ? bindBound(syntax.to) : CURRENT_ROW };
  checkBounds(frame, syntax);
  const isWhole = positionOf(frame.from) === -Infinity && positionOf(frame.to) === Infinity;
  // Without an order, all of a partition's rows are peers.
  return isWhole || orderBy.length === 0 ? WHOLE_PARTITION : frame;
}

export function alwaysHoldsRow({ from, to }: Frame): boolean {
  return positionOf(from) <= 0 && positionOf(to) >= 0;
}

/** Relative to the current row. */
function positionOf({ side, distance }: FrameBound): number {
  if (side === 'CURRENT ROW') return 0;
  return (side === 'PRECEDING' ? -1 : 1) * (distance ? Number(distance.value) : Infinity);
}

function checkDistance({ type, value, range }: Constant, unit: Frame['unit'], orderBy: OverCall['orderBy']): void {
  const refuse = (flink: string, message: string, fix?: string): never =>
    fail(windows.badFrame(range, flink, message, fix));
  if (unit === 'ROWS') {
    if (isInterval(type)) fail(general.notSupported(range, 'ROWS with an interval', 'Write RANGE in place of ROWS.'));
    if (isInteger(type) && Number(value) >= 0) return;
    refuse('ROWS value must be a non-negative integral constant', 'ROWS takes a whole number of rows, from 0 up.');
  }
  if (orderBy.length === 0) {
    refuse(
      'Window specification must contain an ORDER BY clause',
      'RANGE has no order to measure along.',
      'Add ORDER BY.',
    );
  }
  if (orderBy.length > 1) {
    refuse(
      'RANGE clause cannot be used with compound ORDER BY clause',
      'RANGE measures along one sort key.',
      'Keep one.',
    );
  }
  const key = orderBy[0].key.type;
  const isTime = isTimestamp(key) || key.name === 'DATE' || key.name === 'TIME';
  if (!isTime && !isNumeric(key)) {
    refuse(
      'Data type of ORDER BY prohibits use of RANGE clause',
      'RANGE needs a number or a time to sort by.',
      'Use ROWS.',
    );
  }
  if (isTime ? isInterval(type) : isNumeric(type)) return;
  refuse(
    'Data Type mismatch between ORDER BY and RANGE clause',
    `This RANGE is ordered by ${isTime ? 'a time, so it takes an INTERVAL' : 'a number, so it takes a number'}.`,
    'To count rows, write ROWS.',
  );
}

function checkBounds({ unit, from, to }: Frame, { range }: FrameSyntax): void {
  const refuse = (flink: string): never =>
    fail(windows.badFrame(range, flink, 'This frame ends before it starts.', 'Write the earlier bound first.'));
  if (positionOf(from) === Infinity) refuse('UNBOUNDED FOLLOWING cannot be specified for the lower frame boundary');
  if (positionOf(to) === -Infinity) refuse('UNBOUNDED PRECEDING cannot be specified for the upper frame boundary');
  if (from.side !== 'PRECEDING' && to.side !== 'FOLLOWING' && from.side !== to.side) {
    refuse(`Upper frame boundary cannot be ${to.side} when lower boundary is ${from.side}`);
  }
  if (unit === 'ROWS' && positionOf(from) > positionOf(to)) refuse('Window has negative size');
}
