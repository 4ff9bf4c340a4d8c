import type { ChangelogMode } from '../../planner/physical.js';
import type { Column, ColumnIndex } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { onRows, updater } from '../changelog.js';
import { type Key, keySelector } from '../keys.js';
import type { Operator, OperatorContext } from '../operator.js';
import { keyedView } from '../state-view.js';

export interface KeepOne {
  readonly columns: readonly Column[];
  readonly changelog: ChangelogMode;
  readonly key: readonly ColumnIndex[];
  replaces(row: Row, kept: Row): boolean;
  /** Why a row that does not replace the kept one is dropped. */
  readonly refusal: string;
}

/** Keeps one row for each key of an insert-only input: the heart of last-row deduplication and of Top-1. */
export function keepOne(rule: KeepOne, { output, note }: OperatorContext): Operator {
  const { columns, replaces, refusal } = rule;
  const keyOf = keySelector(rule.key);
  const update = updater(rule.changelog, output);
  const keptRows = new Map<Key, Row>();
  let lastKey: Key | undefined;

  return {
    inputs: onRows(output, (_, row) => {
      const key = keyOf(row);
      lastKey = key;
      const kept = keptRows.get(key);
      if (kept && !replaces(row, kept)) return note?.(refusal);
      note?.(kept ? 'replaces the kept row' : 'first row of its key');
      keptRows.set(key, row);
      if (kept) update(kept, row);
      else output.row('+I', row);
    }),
    inspect: (limit) => keyedView(keptRows, lastKey, { columns, total: keptRows.size, limit }, (row) => [row]),
  };
}
