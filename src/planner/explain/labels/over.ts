import { namesOf } from '../../nodes.js';
import type { OverAggregate } from '../../physical.js';
import type { OverFunction, OverWindow, PlanNode } from '../../terms.js';
import { printFrameBound } from '../expression.js';
import { printLiteral, printUntypedLiteral } from '../literal.js';
import { type Label, label, listNames } from '../step.js';
import { printSelect } from './aggregates.js';
import { printOrder } from './ranks.js';

export function printOverFunction({ name, args, distinct }: OverFunction, input: PlanNode): string {
  const operands = args.map((arg) =>
    typeof arg === 'number' ? input.columns[arg].name : printLiteral(arg, 'physical'),
  );
  return `${name}(${distinct ? 'DISTINCT ' : ''}${operands.join(', ') || '*'})`;
}

export function printFrame({ frame }: OverWindow): string {
  const [from, to] = [frame.from, frame.to].map((bound) => printFrameBound(bound, printUntypedLiteral));
  return `${frame.unit} BETWEEN ${from} AND ${to}`;
}

export function overKeys(window: OverWindow, input: PlanNode): Record<string, string | undefined> {
  return {
    partitionBy: listNames(input, window.partitionBy) || undefined,
    orderBy: printOrder(input, window.orderBy) || undefined,
  };
}

export function overAggregateLabel(node: OverAggregate): Label {
  const [window] = node.windows;
  const items = [...namesOf(node.input), ...window.functions.map((call) => printOverFunction(call, node.input))];
  return label('OverAggregate', {
    ...overKeys(window, node.input),
    window: ` ${printFrame(window)}`,
    select: printSelect(items, namesOf(node)),
  });
}
