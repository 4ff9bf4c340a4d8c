import { materialized } from '../sql/types.js';
import type { PlanningContext } from './context.js';
import { hintAtPlan } from './hints/plan.js';
import type { LogicalNode } from './logical.js';
import { lower } from './lower/index.js';
import type { Plan } from './physical.js';
import { optimize } from './rules/index.js';

/** The client prints UPDATE_BEFORE rows and so asks for them; EXPLAIN has no consumer. A sink decides for itself. */
export function createPlan(logical: LogicalNode, context: PlanningContext, consumer: 'explain' | 'client'): Plan {
  const root = lower(optimize(logical, context), consumer === 'client', context);
  if (context.mode === 'streaming' && consumer === 'client') hintAtPlan(root, context.timeZone, context.report);
  const columns = logical.columns.map(({ name, type }) => ({ name, type: materialized(type) }));
  return { mode: context.mode, logical, root, columns };
}
