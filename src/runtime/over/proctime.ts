import type { OverAggregate } from '../../planner/physical.js';
import type { Row } from '../../sql/values.js';
import { onRows } from '../changelog.js';
import { type Key, keySelector } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { keyedView } from '../state-view.js';
import { compileWindow, Partition } from './partition.js';

/** Processing time is the order of arrival, so each row is emitted at once and has no peers. */
export function proctimeOver(node: OverAggregate, context: OperatorContext): Operator {
  const { output } = context;
  const [window] = node.windows;
  const { columns } = node.input;
  const compiled = compileWindow(window, columns, 'streaming');
  const keyOf = keySelector(window.partitionBy);
  const partitions = new Map<Key, Partition>();
  const emit = (row: Row): void => output.row('+I', row);
  let lastKey: Key | undefined;
  let total = 0;
  return {
    inputs: onRows(output, (_, row) => {
      lastKey = keyOf(row);
      let partition = partitions.get(lastKey);
      if (!partition) {
        partition = new Partition(compiled);
        partitions.set(lastKey, partition);
      }
      context.note?.(`row ${partition.size + 1} of its partition, by arrival`);
      total -= partition.held;
      partition.extend([row], emit);
      total += partition.held;
    }),
    inspect: (limit) => keyedView(partitions, lastKey, { columns, total, limit }, (held, most) => held.heldRows(most)),
  };
}
