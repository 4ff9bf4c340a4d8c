import type { Value } from '../values.js';

interface Link {
  readonly value: Value;
  previous: Link | undefined;
  next: Link | undefined;
  /** The copies of one value form a ring: the newest points back to the oldest. */
  nextCopy: Link | undefined;
}

/** Values in order of arrival. Adding one, or removing the oldest copy of one, takes constant time. */
export class Arrivals {
  private head: Link | undefined;
  private tail: Link | undefined;
  private readonly newestCopies = new Map<Value, Link>();

  get first(): Value {
    return this.head ? this.head.value : null;
  }

  get last(): Value {
    return this.tail ? this.tail.value : null;
  }

  add(value: Value): this {
    const newest = this.newestCopies.get(value);
    const link: Link = { value, previous: this.tail, next: undefined, nextCopy: newest?.nextCopy };
    (newest ?? link).nextCopy = link;
    this.newestCopies.set(value, link);
    if (this.tail) this.tail.next = link;
    else this.head = link;
    this.tail = link;
    return this;
  }

  addAll(later: Arrivals): this {
    for (const value of later.values()) this.add(value);
    return this;
  }

  remove(value: Value): this {
    const newest = this.newestCopies.get(value);
    const oldest = newest?.nextCopy;
    if (!newest || !oldest) return this;
    if (oldest === newest) this.newestCopies.delete(value);
    else newest.nextCopy = oldest.nextCopy;
    if (oldest.previous) oldest.previous.next = oldest.next;
    else this.head = oldest.next;
    if (oldest.next) oldest.next.previous = oldest.previous;
    else this.tail = oldest.previous;
    return this;
  }

  values(): Value[] {
    const values: Value[] = [];
    for (let link = this.head; link; link = link.next) values.push(link.value);
    return values;
  }
}
