import type { ChangelogMode } from '../planner/physical.js';
import type { Row } from '../sql/values.js';
import type { Receiver } from './operator.js';

/** Emits a -U/+U pair, or the +U alone where the plan asks for no UPDATE_BEFORE. */
export function updater({ updateBefore }: ChangelogMode, output: Receiver): (before: Row, after: Row) => void {
  return (before, after) => {
    if (updateBefore) output.row('-U', before);
    output.row('+U', after);
  };
}

/** The input of an operator that watermarks do not concern. */
export function onRows(output: Receiver, row: Receiver['row']): Receiver[] {
  return [{ row, watermark: (time) => output.watermark(time) }];
}

/** The input of an operator that emits nothing until its input ends. */
export function onRowsThenEnd(output: Receiver, row: Receiver['row'], end: () => void): Receiver[] {
  const watermark = (time: number): void => {
    if (time === Infinity) end();
    output.watermark(time);
  };
  return [{ row, watermark }];
}
