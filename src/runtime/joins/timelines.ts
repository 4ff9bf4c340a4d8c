import { SortedList } from '../../sql/sorted-list.js';
import type { Key } from '../keys.js';

export interface Timed {
  readonly time: number;
}

export function byTime(a: Timed, b: Timed): number {
  return a.time - b.time;
}

/** Each key's items in time order, equal times in order of arrival. */
export class Timelines<Item extends Timed> {
  size = 0;
  private readonly lists = new Map<Key, SortedList<Timed>>();

  add(key: Key, item: Item): void {
    let list = this.lists.get(key);
    if (!list) {
      list = new SortedList(byTime);
      this.lists.set(key, list);
    }
    list.insert(item);
    this.size++;
  }

  /** Both ends are included. */
  between(key: Key, from: number, to: number): Item[] {
    const list = this.lists.get(key);
    return list ? (list.slice(list.countBefore({ time: from }), list.countUpTo({ time: to })) as Item[]) : [];
  }

  /** The last item at or before a time. */
  latest(key: Key, time: number): Item | undefined {
    const list = this.lists.get(key);
    return list?.at(list.countUpTo({ time }) - 1) as Item | undefined;
  }

  at(key: Key, position: number): Item | undefined {
    return this.lists.get(key)?.at(position) as Item | undefined;
  }

  removeFirst(key: Key): Item | undefined {
    const list = this.lists.get(key);
    if (!list) return undefined;
    if (list.size === 1) this.lists.delete(key);
    this.size--;
    return list.removeAt(0) as Item;
  }

  /** For a picture: at most `limit` items of each key, or of the one given. */
  *sample(limit: number, key?: Key): Iterable<Item> {
    for (const list of key === undefined ? this.lists.values() : [this.lists.get(key)]) {
      if (list) yield* list.slice(0, limit) as Item[];
    }
  }
}
