export interface HeapItem {
  /** Its place in the heap, for the heap alone. */
  slot: number;
}

/** The binary heap that Flink uses. Its exact shape decides the order of equal items, and so the order of result rows. */
export class Heap<Item extends HeapItem> {
  /** The first is the least. */
  readonly items: Item[] = [];

  constructor(private readonly isLess: (a: Item, b: Item) => boolean) {}

  add(item: Item): void {
    item.slot = this.items.push(item) - 1;
    this.moveUp(item);
  }

  /** Takes an item that is in the heap. */
  remove(item: Item): void {
    const last = this.items.pop();
    if (!last || last === item) return;
    last.slot = item.slot;
    this.moveDown(last);
    if (last.slot === item.slot) this.moveUp(last);
  }

  private moveUp(item: Item): void {
    let { slot } = item;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (!this.isLess(item, this.items[parent])) break;
      this.place(this.items[parent], slot);
      slot = parent;
    }
    this.place(item, slot);
  }

  private moveDown(item: Item): void {
    const { items, isLess } = this;
    let { slot } = item;
    for (let child = 2 * slot + 1; child < items.length; child = 2 * slot + 1) {
      if (child + 1 < items.length && isLess(items[child + 1], items[child])) child++;
      if (!isLess(items[child], item)) break;
      this.place(items[child], slot);
      slot = child;
    }
    this.place(item, slot);
  }

  private place(item: Item, slot: number): void {
    this.items[slot] = item;
    item.slot = slot;
  }
}
