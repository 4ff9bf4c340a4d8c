import { fail } from '../../diagnostics/diagnostic.js';
import { running } from '../../diagnostics/running.js';
import type { WatermarkAssigner } from '../../planner/physical.js';
import { compileExpression } from '../../sql/compile.js';
import type { Row, RowKind } from '../../sql/values.js';
import type { Operator, OperatorContext } from '../operator.js';

/** Flink sends a watermark at once only if it is more than this far past the last one. */
const INTERVAL_MS = 200;

export function watermarkAssigner(
  node: WatermarkAssigner,
  { output, timeZone, now, report, note }: OperatorContext,
): Operator {
  const watermarkOf = compileExpression(node.watermark, { timeZone, now, report, watermark: () => null });
  const { rowtime } = node;
  // Flink counts from 1970 too, so earlier times raise no watermark.
  let sent = 0;

  function row(kind: RowKind, input: Row): void {
    if (input[rowtime] === null) {
      fail(running.nullRowtime(undefined, node.columns[rowtime].name, node.range ?? node.watermark.range));
    }
    const time = watermarkOf(input);
    output.row(kind, input);
    if (typeof time !== 'number' || time <= sent) return;
    if (time - sent > INTERVAL_MS) {
      sent = time;
      output.watermark(time);
    } else note?.(`holds the watermark back: it has moved ${INTERVAL_MS} ms or less`);
  }
  function watermark(time: number): void {
    if (time === Infinity) output.watermark(time);
  }
  return { inputs: [{ row, watermark }] };
}
