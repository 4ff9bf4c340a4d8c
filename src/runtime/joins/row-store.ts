import type { Join } from '../../planner/physical.js';
import type { ColumnIndex } from '../../sql/types.js';
import type { Row } from '../../sql/values.js';
import { type Key, keySelector } from '../keys.js';

export interface Held {
  readonly row: Row;
  /** How many rows of the other input it matches. Only an outer join counts them. */
  matches: number;
  /** Its place in its bucket. */
  slot: number;
}

/** The rows that a join keeps of one input. */
export interface RowStore {
  readonly size: number;
  add(key: Key, row: Row): Held;
  /** Removes one row with the same identity, if there is one. */
  remove(key: Key, row: Row): Held | undefined;
  /** The rows that may match `probe`, a row of the other input with this key. */
  candidates(key: Key, probe: Row): Iterable<Held>;
  all(): Iterable<Held>;
}

/** Whether an input updates a row by sending its new version alone. */
export function sendsUpserts(node: Join, side: 'left' | 'right'): boolean {
  const { updateBefore, updateAfter } = node[side].changelog;
  return updateAfter && !updateBefore && uniqueKeyOf(node, side) !== undefined;
}

/** The columns by which a retraction or an upsert names a row. */
export function identityColumns(node: Join, side: 'left' | 'right'): readonly ColumnIndex[] {
  return (sendsUpserts(node, side) && uniqueKeyOf(node, side)) || node[side].columns.map((_, column) => column);
}

function uniqueKeyOf(node: Join, side: 'left' | 'right'): readonly ColumnIndex[] | undefined {
  return node.uniqueKeys[side === 'left' ? 0 : 1];
}

const LONGEST_SCAN = 16;
const NONE: readonly Held[] = [];

/** Rows by key. A long bucket gains an index at its first removal, so that no removal scans it. */
export class HashedRows implements RowStore {
  size = 0;
  private readonly buckets = new Map<Key, Held[]>();
  private readonly indexes = new Map<Held[], Map<Key, Held[]>>();
  private readonly identityOf: (row: Row) => Key;

  constructor(private readonly identity: readonly ColumnIndex[]) {
    this.identityOf = keySelector(identity);
  }

  add(key: Key, row: Row): Held {
    const bucket = this.buckets.get(key);
    const held = { row, matches: 0, slot: bucket?.length ?? 0 };
    this.size++;
    if (!bucket) this.buckets.set(key, [held]);
    else {
      bucket.push(held);
      const index = this.indexes.get(bucket);
      if (index) appendTo(index, this.identityOf(row), held);
    }
    return held;
  }

  remove(key: Key, row: Row): Held | undefined {
    const bucket = this.buckets.get(key);
    const held = bucket && this.take(bucket, row);
    if (!held) return undefined;
    const last = bucket[bucket.length - 1];
    bucket[held.slot] = last;
    last.slot = held.slot;
    bucket.pop();
    this.size--;
    if (bucket.length === 0) {
      this.buckets.delete(key);
      this.indexes.delete(bucket);
    }
    return held;
  }

  candidates(key: Key): readonly Held[] {
    return this.buckets.get(key) ?? NONE;
  }

  *all(): Iterable<Held> {
    for (const bucket of this.buckets.values()) yield* bucket;
  }

  private take(bucket: Held[], row: Row): Held | undefined {
    let index = this.indexes.get(bucket);
    if (!index && bucket.length <= LONGEST_SCAN) return bucket.find((held) => this.isSame(held.row, row));
    if (!index) {
      index = new Map();
      for (const held of bucket) appendTo(index, this.identityOf(held.row), held);
      this.indexes.set(bucket, index);
    }
    const identity = this.identityOf(row);
    const copies = index.get(identity);
    if (copies?.length === 1) index.delete(identity);
    return copies?.pop();
  }

  private isSame(a: Row, b: Row): boolean {
    return this.identity.every((column) => a[column] === b[column] || Object.is(a[column], b[column]));
  }
}

export function appendTo<Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
