import type { Union } from '../../planner/physical.js';
import type { Operator, OperatorContext } from '../operator.js';
import { mergeWatermarks } from '../watermarks.js';

export function union(node: Union, { output }: OperatorContext): Operator {
  const watermarks = mergeWatermarks(node.inputs.length, (time) => output.watermark(time));
  return { inputs: watermarks.map((watermark) => ({ row: (kind, row) => output.row(kind, row), watermark })) };
}
