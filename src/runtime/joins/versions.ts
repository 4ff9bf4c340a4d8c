import type { Row } from '../../sql/values.js';
import type { Key } from '../keys.js';
import { Timers } from '../timers.js';
import { Timelines } from './timelines.js';

/** With no row, the key was deleted. */
export interface Version {
  readonly row: Row | undefined;
  readonly time: number;
}

/** The versions of each key of a temporal join. */
export class Versions extends Timelines<Version> {
  /** One for each version that follows another of its key. */
  private readonly successions = new Timers<Key>();
  /** For each key that has lost versions, the time of its first. */
  private readonly forgottenSince = new Map<Key, number>();

  override add(key: Key, version: Version): void {
    const first = this.at(key, 0);
    if (first) this.successions.add(Math.max(first.time, version.time), key);
    super.add(key, version);
  }

  /** Takes the time before which every row has been joined, late ones apart. */
  dropSuperseded(passed: number): void {
    this.successions.fire(passed - 1, (key) => {
      const dropped = this.removeFirst(key);
      if (dropped && !this.forgottenSince.has(key)) this.forgottenSince.set(key, dropped.time);
    });
  }

  /** Whether the version that was valid at this time has been dropped. */
  hasForgotten(key: Key, time: number): boolean {
    return time >= (this.forgottenSince.get(key) ?? Infinity) && !this.latest(key, time);
  }
}
