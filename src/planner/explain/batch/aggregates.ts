// A batch aggregate hashes or sorts, in one step or in a local and a global half.
import { type ColumnIndex, isText } from '../../../sql/types.js';
import { namesOf } from '../../nodes.js';
import type { GroupAggregate, PhysicalNode, WindowAggregate } from '../../physical.js';
import { keyNames, printArguments, printCall, printSelect } from '../labels/aggregates.js';
import { asOneName, canMerge, partialColumns } from '../labels/partial-results.js';
import { listPropertyNames } from '../labels/window-aggregates.js';
import { printGroupWindow } from '../labels/windows.js';
import { label, listNames } from '../step.js';
import { realKeys } from './determined-keys.js';
import { isExpand } from './distinct-calls.js';
import type { Estimates } from './estimates.js';
import {
  CPU,
  type Input,
  meetsOrder,
  meetsSpread,
  orderedBy,
  type Relation,
  spreadBy,
  unordered,
  type Way,
  way,
} from './search.js';

type Aggregate = GroupAggregate | WindowAggregate;
type Method = 'Hash' | 'Sort';
type Phase = 'whole' | 'local' | 'global';

/** Only results of a fixed size can be updated inside a hash table. */
function methodsFor({ calls }: Aggregate): Method[] {
  const fixedSize = canMerge(calls) && !calls.some(({ type }) => isText(type));
  return fixedSize ? ['Hash', 'Sort'] : ['Sort'];
}

/** Flink's global half may keep a call's FILTER, which then names whatever column has its position among the partial results. */
function printPhase(node: Aggregate, phase: Phase, keepsFilter: (position: ColumnIndex) => boolean): string {
  const keys = keyNames(node);
  const partials = partialColumns(node.calls);
  const partialNames = [...keys, ...(node.kind === 'windowAggregate' ? [assignedName(node)] : []), ...partials.flat()];
  const calls = node.calls.map((call, at) => {
    if (phase === 'whole') return printCall(call, node.input);
    if (phase === 'local') return `Partial_${call.name}${printArguments(call, node.input)}`;
    const filter = call.filter !== undefined && keepsFilter(call.filter) && partialNames[call.filter];
    return `Final_${call.name}(${partials[at].join(', ')})${filter ? ` FILTER ${filter}` : ''}`;
  });
  return printSelect([...keys, ...calls], phase === 'local' ? [...keys, ...partials.map(asOneName)] : namesOf(node));
}

function assignedName({ windowing }: WindowAggregate): string {
  return windowing.shape.kind === 'HOP' ? 'assignedPane$' : 'assignedWindow$';
}

function cpuOf(node: Aggregate, method: Method, keyCount: number, rows: number): number {
  return rows * (CPU.function * node.calls.length + (method === 'Hash' ? CPU.hash * keyCount : 0));
}

export function groupAggregate(node: GroupAggregate, input: Relation, estimates: Estimates): Relation {
  const groupBy = realKeys(node);
  const rows = estimates.rows(node);
  const ownKeys = [...groupBy.keys()];
  const step = (method: Method, phase: Phase, from: Relation, isForced = false): Way => {
    const keys = phase === 'global' ? ownKeys : groupBy;
    const line = label(`${phase === 'local' ? 'Local' : ''}${method}Aggregate`, {
      isMerge: phase === 'local' ? undefined : phase === 'global',
      groupBy: listNames(node.input, groupBy) || undefined,
      auxGrouping: listNames(node.input, node.groupBy.slice(groupBy.length)) || undefined,
      select: printPhase(node, phase, (position) => isForced || position === 0),
    });
    const reading: Input = {
      from,
      spread: phase === 'local' ? undefined : spreadBy(keys),
      order: method === 'Sort' ? orderedBy(keys) : undefined,
      waits: !keys.length || (method === 'Hash' && phase !== 'local'),
    };
    return way(node, () => line, cpuOf(node, method, keys.length, from.rows), [reading]);
  };
  const methods = methodsFor(node).map((method) => ({
    method,
    local: canMerge(node.calls) && unordered(node, rows, () => [step(method, 'local', input)]),
  }));
  return {
    node,
    rows,
    ways: ({ spread, order }) => {
      if (!meetsSpread(ownKeys, spread) || (order?.length && !spread)) return [];
      return methods
        .filter(({ method }) => meetsOrder(method === 'Sort' ? orderedBy(ownKeys) : [], order))
        .flatMap(({ method, local }) => {
          const whole = step(method, 'whole', input);
          if (!local) return [whole];
          // An Expand's NULL keys would all go to one task, so Flink splits the aggregate above it after it has chosen.
          const chosen = isExpand(node.input) ? { ...whole, step: step(method, 'global', local, true).step } : whole;
          return [step(method, 'global', local), chosen];
        });
    },
  };
}

/** A legacy `GROUP BY TUMBLE(...)`. It hashes whenever it can. */
export function groupWindowAggregate(node: WindowAggregate, input: Relation, estimates: Estimates): Relation {
  const { groupBy, windowing } = node;
  const [method] = methodsFor(node);
  const time = 'time' in windowing ? windowing.time : windowing.end;
  const step = (phase: Phase, from: Relation, emits: PhysicalNode): Way => {
    const keys = phase === 'global' ? [...groupBy.keys()] : groupBy;
    const line = label(`${phase === 'local' ? 'Local' : ''}${method}WindowAggregate`, {
      groupBy: keyNames(node).join(', ') || undefined,
      window: printGroupWindow({ shape: windowing.shape, time }, node.input),
      properties: listPropertyNames(node),
      select: printPhase(node, phase, () => true),
    });
    const reading: Input = {
      from,
      spread: phase === 'local' ? undefined : spreadBy(keys),
      order: method === 'Sort' ? orderedBy([...keys, phase === 'global' ? keys.length : time]) : undefined,
      waits: method === 'Hash' && phase !== 'local',
    };
    return way(emits, () => line, cpuOf(node, method, keys.length + 1, from.rows), [reading]);
  };
  const assigned = { name: assignedName(node), type: node.input.columns[time].type };
  const panes = { ...node, columns: node.columns.toSpliced(groupBy.length, 0, assigned) };
  const rows = estimates.rows(node);
  const local = unordered(panes, rows, () => [step('local', input, panes)]);
  return unordered(node, rows, () => [
    ...(canMerge(node.calls) ? [step('global', local, node)] : []),
    step('whole', input, node),
  ]);
}
