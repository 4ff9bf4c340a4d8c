import type { Join } from '../../planner/physical.js';
import type { Operator, OperatorContext } from '../operator.js';
import { regularJoin } from './regular.js';
import { rightInputFirst } from './right-first.js';
import { semiJoin } from './semi.js';

export { intervalJoin } from './interval.js';
export { temporalJoin } from './temporal.js';
export { windowJoin } from './window.js';

export function join(node: Join, context: OperatorContext): Operator {
  const operator = node.type === 'semi' || node.type === 'anti' ? semiJoin(node, context) : regularJoin(node, context);
  return context.mode === 'batch' ? rightInputFirst(operator, context) : operator;
}
