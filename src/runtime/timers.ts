import { Heap, type HeapItem } from './heap.js';

export interface Timer<Payload> extends HeapItem {
  readonly time: number;
  readonly payload: Payload;
}

function isEarlier(a: Timer<unknown>, b: Timer<unknown>): boolean {
  return a.time < b.time;
}

/** Flink's timer queue: one heap for all keys, which compares times only. */
export class Timers<Payload> {
  private readonly heap = new Heap<Timer<Payload>>(isEarlier);

  get size(): number {
    return this.heap.items.length;
  }

  /** Flink ignores a second timer for the same key and time; here the caller must not add one. */
  add(time: number, payload: Payload): Timer<Payload> {
    const timer = { time, payload, slot: 0 };
    this.heap.add(timer);
    return timer;
  }

  /** Takes a timer that has neither fired nor been removed. */
  remove(timer: Timer<Payload>): void {
    this.heap.remove(timer);
  }

  /** Fires each timer at or before the watermark, those that `onTimer` adds included. */
  fire(watermark: number, onTimer: (payload: Payload, time: number) => void): void {
    const { items } = this.heap;
    while (items.length > 0 && items[0].time <= watermark) {
      const timer = items[0];
      this.heap.remove(timer);
      onTimer(timer.payload, timer.time);
    }
  }

  /** In no particular order. */
  pending(): readonly Timer<Payload>[] {
    return this.heap.items;
  }
}
