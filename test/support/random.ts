/** A seeded source of choices (Mulberry32), the same on every machine. */
export class Random {
  private state: number;

  /** Each `stream` of one seed is independent of the others. */
  constructor(seed: number, stream = 0) {
    this.state = Math.imul(seed, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b);
  }

  fraction(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  weighted<T>(choices: readonly (readonly [weight: number, item: T])[]): T {
    return this.pick(choices.flatMap(([weight, item]) => Array<T>(weight).fill(item)));
  }

  /** Up to `count` different items, in any order. */
  some<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    const length = Math.min(count, left.length);
    return Array.from({ length }, () => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
