import type { TwoInputs } from '../../planner/physical.js';
import { type Column, nullable, STRING } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import type { StateView } from '../observer.js';
import type { JoinSide } from './pairing.js';

/** A join's state is one table: the name of an input, then a row of it, padded to the width of both. */
export function bothSidesColumns({ left, right }: TwoInputs): Column[] {
  const columns = [...left.columns, ...right.columns].map(({ name, type }) => ({ name, type: nullable(type) }));
  return [{ name: 'input', type: STRING }, ...columns];
}

export function bothSidesRow(side: JoinSide, row: Row): Row {
  return [side.name, ...side.padded(row)];
}

/** Takes groups of held rows, the most relevant first. A row may be in several. */
export function bothSidesView(
  node: TwoInputs,
  { total, limit }: { total: number; limit: number },
  groups: readonly (readonly [JoinSide, Iterable<{ readonly row: Row | undefined }>])[],
): StateView {
  const shown = new Map<object, Row>();
  for (const [side, group] of groups) {
    for (const held of group) {
      if (shown.size >= limit) break;
      if (held.row) shown.set(held, bothSidesRow(side, held.row));
    }
  }
  return { columns: bothSidesColumns(node), rows: [...shown.values()], total };
}
