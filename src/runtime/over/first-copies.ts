import type { OverFunction, OverWindow } from '../../planner/terms.js';
import { SortedList } from '../../sql/sorted-list.js';
import type { Column, ColumnIndex } from '../../sql/types.js';
import type { Value } from '../../sql/values.js';
import { type Entry, entryOrder } from '../entries.js';
import { ascendingBy, type RowComparator, rowComparator } from '../ordering.js';

export interface Flagged extends Entry {
  /** The row, then a flag for each DISTINCT call. */
  readonly input: Value[];
}

/**
 * A frame that starts with its partition holds each value's first copy, so a DISTINCT call is the plain call over first
 * copies. Flagging those saves each row a set of its own.
 */
export class FirstCopies<Item extends Flagged> {
  private readonly byValue: RowComparator;
  private readonly entries: SortedList<Item>;

  constructor(
    { partitionBy, orderBy }: OverWindow,
    { args: [argument] }: OverFunction,
    columns: readonly Column[],
    private readonly flag: ColumnIndex,
  ) {
    this.byValue = ascendingBy(typeof argument === 'number' ? [...partitionBy, argument] : partitionBy, columns);
    const inWindow = rowComparator(orderBy, columns);
    this.entries = new SortedList<Item>(entryOrder((a, b) => this.byValue(a, b) || inWindow(a, b)));
  }

  /** Returns the copy that is no longer the first, if any. */
  add(entry: Item): Item | undefined {
    const position = this.entries.insert(entry);
    entry.input[this.flag] = !this.copyAt(position - 1, entry);
    return entry.input[this.flag] ? this.setFlag(this.copyAt(position + 1, entry), false) : undefined;
  }

  /** Returns the copy that has become the first, if any. */
  remove(entry: Item): Item | undefined {
    const position = this.entries.remove(entry);
    return entry.input[this.flag] ? this.setFlag(this.copyAt(position, entry), true) : undefined;
  }

  private copyAt(position: number, of: Item): Item | undefined {
    const other = this.entries.at(position);
    return other && this.byValue(other.row, of.row) === 0 ? other : undefined;
  }

  private setFlag(entry: Item | undefined, isFirst: boolean): Item | undefined {
    if (entry) entry.input[this.flag] = isFirst;
    return entry;
  }
}
