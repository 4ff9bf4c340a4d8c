import { BIGINT, timeAttributeOf } from '../../../sql/types.js';
import { ascending, namesOf } from '../../nodes.js';
import { onlyInserts, type PhysicalAggregateCall, type WindowAggregate } from '../../physical.js';
import { type Label, label, listNames } from '../step.js';
import { functionName, keyNames, printArguments, printCall, printSelect } from './aggregates.js';
import { asOneName, canMerge, partialColumns } from './partial-results.js';
import { printGroupWindow, printWindow, printWindowing } from './windows.js';

function propertyItems(node: WindowAggregate): string[] {
  return node.properties.map((property) => `${property}('w$)`);
}

export function listPropertyNames(node: WindowAggregate): string | undefined {
  return (
    namesOf(node)
      .slice(node.groupBy.length + node.calls.length)
      .join(', ') || undefined
  );
}

function withSortedKeys<Windowing extends WindowAggregate['windowing']>(windowing: Windowing): Windowing {
  const { shape } = windowing;
  return shape.kind === 'SESSION'
    ? { ...windowing, shape: { ...shape, partitionBy: ascending(shape.partitionBy) } }
    : windowing;
}

/** The aggregate in one step. */
export function windowAggregateLabel(node: WindowAggregate): Label {
  const { input, windowing } = node;
  const keys = keyNames(node);
  const groupBy = keys.join(', ') || undefined;
  const calls = node.calls.map((call) => printCall(node.legacy ? { ...call, retracts: false } : call, input));
  const select = printSelect([...keys, ...calls, ...propertyItems(node)], namesOf(node));
  if (!node.legacy || !('time' in windowing)) {
    return label('WindowAggregate', { groupBy, window: printWindowing(withSortedKeys(windowing), input), select });
  }
  const window = printGroupWindow(windowing, input);
  return label('GroupWindowAggregate', { groupBy, window, properties: listPropertyNames(node), select });
}

/** Whether a cluster aggregates slices of each window before it shuffles them. */
export function hasLocalHalf({ legacy, windowing, input, calls }: WindowAggregate): boolean {
  const timeType = 'time' in windowing ? input.columns[windowing.time].type : windowing.timeType;
  return !legacy && windowing.shape.kind !== 'SESSION' && timeAttributeOf(timeType) !== 'proctime' && canMerge(calls);
}

/** Flink counts the rows of hopping windows and of updating input, to tell when a window is empty. */
function callsWithRowCount({ calls, windowing, input }: WindowAggregate): readonly PhysicalAggregateCall[] {
  const retracts = !onlyInserts(input);
  const counted = calls.some((call) => call.name === 'COUNT' && !call.args.length && call.filter === undefined);
  if (counted || (windowing.shape.kind !== 'HOP' && !retracts)) return calls;
  return [...calls, { name: 'COUNT', args: [], distinct: false, type: BIGINT, retracts }];
}

/** The global half names its items by position, so a hidden row count shifts the names, as it does in Flink. */
export function windowAggregateHalves(node: WindowAggregate): { local: Label; global: Label } {
  const { input, windowing } = node;
  const keys = keyNames(node);
  const groupBy = keys.join(', ') || undefined;
  const calls = callsWithRowCount(node);
  const partials = partialColumns(calls).map(asOneName);
  const distinctArgs = [...new Set(calls.filter((call) => call.distinct).map((call) => listNames(input, call.args)))];
  const distinctSet = (call: PhysicalAggregateCall): string =>
    `distinct$${distinctArgs.indexOf(listNames(input, call.args))}`;
  const end = 'time' in windowing ? '$slice_end' : '$window_end';

  const localItems = [
    ...keys,
    ...calls.map(
      (call, at) => `${functionName(call)}${printArguments(call, input, distinctSet(call))} AS ${partials[at]}`,
    ),
    ...distinctArgs.map((args, at) => `DISTINCT(${args}) AS distinct$${at}`),
    `slice_end('w$) AS ${end}`,
  ];
  const merges = calls.map(
    (call, at) => `${functionName(call)}(${call.distinct ? `${distinctSet(call)} ` : ''}${partials[at]})`,
  );
  return {
    local: label('LocalWindowAggregate', {
      groupBy,
      window: printWindowing(windowing, input),
      select: localItems.join(', '),
    }),
    global: label('GlobalWindowAggregate', {
      groupBy,
      window: printWindow(windowing.shape, { ['time' in windowing ? 'slice_end' : 'win_end']: end }, input),
      select: printSelect([...keys, ...merges, ...propertyItems(node)], namesOf(node)),
    }),
  };
}
