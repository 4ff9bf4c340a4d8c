import type { Sink } from '../../planner/physical.js';
import type { Operator, OperatorContext } from '../operator.js';

/** The job's consumer does the writing. */
export function sink(_: Sink, { output }: OperatorContext): Operator {
  return { inputs: [output] };
}
