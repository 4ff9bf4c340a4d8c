import type { GroupAggregate } from '../../planner/physical.js';
import { isRetraction, type Row, type RowKind } from '../../sql/values.js';
import { Accumulators, type AggregateState } from '../accumulators.js';
import { onRows, onRowsThenEnd, updater } from '../changelog.js';
import { type Key, keySelector, pick, sameRow } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { keyedView } from '../state-view.js';

interface Group {
  readonly state: AggregateState;
  rowCount: number;
  /** Its keys, followed by the results that were last emitted, if any. */
  row: Row;
}

export function groupAggregate(node: GroupAggregate, { output, mode, note }: OperatorContext): Operator {
  const { groupBy, columns } = node;
  const accumulators = new Accumulators(node.calls, node.input.columns);
  const keyOf = keySelector(groupBy);
  const update = updater(node.changelog, output);
  const groups = new Map<Key, Group>();
  let lastKey: Key | undefined;

  const resultOf = (group: Group): Row => accumulators.results(group.state, group.row, groupBy.length);

  function open(key: Key, row: Row): Group {
    const group = { state: accumulators.create(), rowCount: 0, row: pick(row, groupBy) };
    groups.set(key, group);
    return group;
  }

  function add(row: Row): Group {
    lastKey = keyOf(row);
    const group = groups.get(lastKey) ?? open(lastKey, row);
    group.rowCount++;
    accumulators.add(group.state, row);
    return group;
  }

  function retract(row: Row): void {
    lastKey = keyOf(row);
    const group = groups.get(lastKey);
    if (!group) note?.('dropped: its group is empty');
    else if (--group.rowCount > 0) {
      accumulators.retract(group.state, row);
      emitChange(group, 'leaves its group');
    } else {
      note?.('the last row leaves its group');
      groups.delete(lastKey);
      output.row('-D', group.row);
    }
  }

  function emitChange(group: Group, event: string): void {
    const before = group.row;
    const after = resultOf(group);
    if (sameRow(before, after)) note?.(`${event}; the result stays the same`);
    else {
      note?.(`${event} and changes the result`);
      group.row = after;
      update(before, after);
    }
  }

  function emitEachChange(kind: RowKind, row: Row): void {
    const group = isRetraction(kind) ? undefined : add(row);
    if (!group) retract(row);
    else if (group.rowCount > 1) emitChange(group, 'joins its group');
    else {
      note?.('first row of its group');
      group.row = resultOf(group);
      output.row('+I', group.row);
    }
  }

  function hold(_: RowKind, row: Row): void {
    note?.('joins its group, which waits for the end of input');
    add(row);
  }

  function emitFinalRows(): void {
    if (groupBy.length === 0 && groups.size === 0) open(null, []);
    for (const group of groups.values()) output.row('+I', resultOf(group));
  }

  return {
    inputs: mode === 'batch' ? onRowsThenEnd(output, hold, emitFinalRows) : onRows(output, emitEachChange),
    inspect: (limit) =>
      keyedView(groups, lastKey, { columns, total: groups.size, limit }, (group) => [resultOf(group)]),
  };
}
