import type { Column } from '../sql/types.js';
import type { Row } from '../sql/values.js';
import type { Key } from './keys.js';
import type { StateView } from './observer.js';

/** Pictures state that is held by key: the rows of `lastKey` first, then the other keys' in order of arrival. */
export function keyedView<State>(
  states: ReadonlyMap<Key, State>,
  lastKey: Key | undefined,
  { columns, total, limit }: { columns: readonly Column[]; total: number; limit: number },
  rowsOf: (state: State, limit: number) => readonly Row[],
): StateView {
  const last = lastKey === undefined ? undefined : states.get(lastKey);
  const rows = last === undefined ? [] : [...rowsOf(last, limit)];
  for (const state of states.values()) {
    if (rows.length >= limit) break;
    if (state !== last) for (const row of rowsOf(state, limit - rows.length)) rows.push(row);
  }
  return { columns, rows: rows.slice(0, limit), total };
}
