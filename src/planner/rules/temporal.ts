import { fail } from '../../diagnostics/diagnostic.js';
import { joins } from '../../diagnostics/planning-joins.js';
import { timeAttributeOf } from '../../sql/types.js';
import type { Rule } from './engine.js';

/** Turns `FOR SYSTEM_TIME AS OF` into a join that knows each side's time column. */
export const recognizeTemporalJoin: Rule = (node, { mode }) => {
  if (node.kind !== 'correlate') return undefined;
  const { type, left, right, condition, columns, range, period } = node;
  if (mode === 'batch') fail(joins.temporalJoinInBatch(range));
  const attribute = timeAttributeOf(left.columns[period].type);
  if (!attribute) fail(joins.temporalJoinWithoutLeftTime(range, left.columns[period].name));
  if (attribute === 'proctime') fail(joins.temporalJoinByProctime(range));
  const rightTime = right.columns.findIndex((column) => timeAttributeOf(column.type) === 'rowtime');
  if (rightTime < 0) fail(joins.temporalJoinWithoutRightTime(range));
  const [leftName, rightName] = [left.columns[period].type.name, right.columns[rightTime].type.name];
  if (leftName !== rightName) fail(joins.temporalJoinTimeTypesDiffer(range, leftName, rightName));
  return { kind: 'join', type, left, right, condition, columns, range, temporal: { leftTime: period, rightTime } };
};
