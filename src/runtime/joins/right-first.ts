import type { Row } from '../../sql/values.js';
import type { Operator, OperatorContext } from '../operator.js';

/** Holds the left rows back until the right input has ended. What a join then says of a left row is final. */
export function rightInputFirst(join: Operator, context: OperatorContext): Operator {
  const [left, right] = join.inputs;
  let waiting: Row[] | undefined = [];
  let leftEnded = false;
  return {
    inputs: [
      {
        row(kind, row) {
          if (!waiting) return left.row(kind, row);
          context.note?.('waits for the end of the right input');
          waiting.push(row);
        },
        watermark(time) {
          leftEnded = time === Infinity;
          if (!waiting) left.watermark(time);
        },
      },
      {
        row: right.row,
        watermark(time) {
          right.watermark(time);
          if (time !== Infinity) return;
          for (const row of waiting ?? []) left.row('+I', row);
          waiting = undefined;
          if (leftEnded) left.watermark(time);
        },
      },
    ],
    inspect: join.inspect,
  };
}
