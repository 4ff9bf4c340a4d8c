import type { OverAggregate } from '../../planner/physical.js';
import { timeAttributeOf } from '../../sql/types.js';
import type { Operator, OperatorContext } from '../operator.js';
import { batchOver } from './batch.js';
import { proctimeOver } from './proctime.js';
import { rowtimeOver } from './rowtime.js';
import { updatingOver } from './updating.js';

export function overAggregate(node: OverAggregate, context: OperatorContext): Operator {
  if (context.mode === 'batch') return batchOver(node, context);
  const [{ orderBy }] = node.windows;
  const order = timeAttributeOf(node.input.columns[orderBy[0].column].type);
  if (!order) return updatingOver(node, context);
  return order === 'rowtime' ? rowtimeOver(node, context) : proctimeOver(node, context);
}
