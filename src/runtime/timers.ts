export interface Timer<Payload> {
  readonly time: number;
  readonly payload: Payload;
  /** Its place in the heap, for `Timers` alone. */
  slot: number;
}

/**
 * Flink's timer queue: one binary min-heap that compares times only. Its exact shape decides the order in which equal
 * times fire, and so the order of rows in a changelog.
 */
export class Timers<Payload> {
  private readonly heap: Timer<Payload>[] = [];

  get size(): number {
    return this.heap.length;
  }

  /** Flink ignores a second timer for the same key and time; here the caller must not add one. */
  add(time: number, payload: Payload): Timer<Payload> {
    const timer = { time, payload, slot: this.heap.length };
    this.heap.push(timer);
    this.moveUp(timer);
    return timer;
  }

  /** Takes a timer that has neither fired nor been removed. */
  remove(timer: Timer<Payload>): void {
    const last = this.heap.pop();
    if (!last || last === timer) return;
    this.place(last, timer.slot);
    this.moveDown(last);
    if (last.slot === timer.slot) this.moveUp(last);
  }

  /** Fires each timer at or before the watermark, those that `onTimer` adds included. */
  fire(watermark: number, onTimer: (payload: Payload, time: number) => void): void {
    const { heap } = this;
    while (heap.length > 0 && heap[0].time <= watermark) {
      const timer = heap[0];
      this.remove(timer);
      onTimer(timer.payload, timer.time);
    }
  }

  /** In no particular order. */
  pending(): readonly Timer<Payload>[] {
    return this.heap;
  }

  private moveUp(timer: Timer<Payload>): void {
    let { slot } = timer;
    while (slot > 0) {
      const parentSlot = (slot - 1) >> 1;
      if (timer.time >= this.heap[parentSlot].time) break;
      this.place(this.heap[parentSlot], slot);
      slot = parentSlot;
    }
    this.place(timer, slot);
  }

  private moveDown(timer: Timer<Payload>): void {
    const { heap } = this;
    let { slot } = timer;
    for (let child = 2 * slot + 1; child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && heap[child + 1].time < heap[child].time) child++;
      if (heap[child].time >= timer.time) break;
      this.place(heap[child], slot);
      slot = child;
    }
    this.place(timer, slot);
  }

  private place(timer: Timer<Payload>, slot: number): void {
    this.heap[slot] = timer;
    timer.slot = slot;
  }
}
