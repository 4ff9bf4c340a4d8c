import { namesOf } from '../../nodes.js';
import type { GroupAggregate, PhysicalAggregateCall } from '../../physical.js';
import type { AggregateCall, PlanNode } from '../../terms.js';
import { type Label, label, listNames } from '../step.js';

export function functionName(call: PhysicalAggregateCall): string {
  return call.retracts ? `${call.name}_RETRACT` : call.name;
}

/** `(DISTINCT a) FILTER b`. */
export function printArguments(call: AggregateCall, input: PlanNode, distinct = 'DISTINCT'): string {
  const filter = call.filter === undefined ? '' : ` FILTER ${input.columns[call.filter].name}`;
  return `(${call.distinct ? `${distinct} ` : ''}${listNames(input, call.args) || '*'})${filter}`;
}

export function printCall(call: PhysicalAggregateCall, input: PlanNode): string {
  return functionName(call) + printArguments(call, input);
}

/** Pairs items with names by position. Items beyond the last name are left out. */
export function printSelect(items: readonly string[], names: readonly string[]): string {
  return items
    .slice(0, names.length)
    .map((item, position) => (item === names[position] ? item : `${item} AS ${names[position]}`))
    .join(', ');
}

export function keyNames({ input, groupBy }: Pick<GroupAggregate, 'input' | 'groupBy'>): string[] {
  return groupBy.map((key) => input.columns[key].name);
}

export function groupAggregateLabel(node: GroupAggregate): Label {
  const keys = keyNames(node);
  const items = [...keys, ...node.calls.map((call) => printCall(call, node.input))];
  return label('GroupAggregate', {
    groupBy: keys.join(', ') || undefined,
    select: printSelect(items, namesOf(node)),
  });
}
