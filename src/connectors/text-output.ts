export type Write = (text: string) => void | Promise<void>;

/** Small enough to stay in the processor's cache, and out of V8's space for large objects. */
export const BLOCK = 1 << 15;

/**
 * Gathers lines into blocks. One input row can cause any number of lines, so a full block is written at once, without
 * waiting for a pause in the job: a `write` that blocks holds the job back even then.
 */
export class TextOutput {
  private pending = '';
  private readonly writes: Promise<void>[] = [];

  /** The first block may be longer than the rest. */
  constructor(
    private readonly write: Write,
    private capacity = BLOCK,
  ) {}

  get pendingLength(): number {
    return this.pending.length;
  }

  add(text: string): void {
    this.pending += text;
    if (this.pending.length >= this.capacity) this.send();
  }

  /** Waits for every write so far, and throws what any of them threw. */
  async flush(): Promise<void> {
    if (this.pending) this.send();
    await Promise.all(this.writes.splice(0));
  }

  private send(): void {
    const text = this.pending;
    this.pending = '';
    this.capacity = BLOCK;
    const written = this.write(text);
    if (!written) return;
    written.catch(() => {});
    this.writes.push(written);
  }
}
