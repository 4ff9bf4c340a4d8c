/**
 * Flink buffers the rows of a window operator until a watermark is about to close one of their windows, and only then
 * sets their timers. Rows here go straight into their panes, but the moments of flushing still matter: they decide the
 * order of keys within a window, and how a floating-point sum is grouped.
 *
 * An aggregate in two phases has two buffers. A late row flushes the local one, and never reaches the global one.
 */
export class RowBuffer {
  /** How often the local buffer has been flushed. */
  flushes = 0;
  private local: (() => void)[] = [];
  private global: (() => void)[] = [];
  private localDue = Infinity;
  private globalDue = Infinity;
  private hasLateRow = false;
  private watermark = -Infinity;

  /** `nextClosing` is given for two phases: the first time after a watermark at which any window could close. */
  constructor(private readonly nextClosing?: (watermark: number) => number) {}

  defer(setTimer: () => void): void {
    this.local.push(setTimer);
  }

  /** A row has arrived whose first open window closes at this time. */
  arrived(closing: number): void {
    if (closing < this.localDue) this.localDue = closing;
  }

  arrivedLate(): void {
    this.hasLateRow = true;
  }

  advance(watermark: number): void {
    const isForced = this.hasLateRow && this.nextClosing && watermark >= this.nextClosing(this.watermark);
    this.watermark = watermark;
    if (isForced || watermark >= this.localDue) {
      for (const setTimer of this.local) this.global.push(setTimer);
      this.globalDue = Math.min(this.globalDue, this.localDue);
      this.local = [];
      this.localDue = Infinity;
      this.hasLateRow = false;
      this.flushes++;
    }
    if (watermark >= this.globalDue) {
      for (const setTimer of this.global) setTimer();
      this.global = [];
      this.globalDue = Infinity;
    }
  }
}
