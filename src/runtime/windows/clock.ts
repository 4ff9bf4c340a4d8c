import { HOUR, modulo } from '../../sql/time/calendar.js';
import { timestampFormatter } from '../../sql/time/print.js';
import { millisOf } from '../../sql/time/timestamps.js';
import { type Zone, zoneNamed } from '../../sql/time/zone.js';
import { isTimestamp, type SqlType, timeAttributeOf } from '../../sql/types.js';
import type { ExactInteger } from '../../sql/values.js';
import type { OperatorContext } from '../operator.js';

/** Window boundaries are local times, and watermarks are instants. The two differ only over TIMESTAMP_LTZ. */
export class WindowClock {
  readonly isProcessingTime: boolean;
  private readonly zone: Zone | undefined;
  private readonly precision: number;
  private lastEnd = Number.NaN;
  private lastClosing = 0;

  constructor(
    timeType: SqlType,
    private readonly context: OperatorContext,
  ) {
    this.isProcessingTime = context.mode === 'streaming' && timeAttributeOf(timeType) === 'proctime';
    this.zone = timeType.name === 'TIMESTAMP_LTZ' ? zoneNamed(context.timeZone) : undefined;
    this.precision = isTimestamp(timeType) ? timeType.precision : 3;
  }

  /** Takes a value of the time column. */
  localTime(value: ExactInteger): number {
    const millis = millisOf(value, this.precision);
    return this.zone ? this.zone.toLocal(millis) : millis;
  }

  /** The value of `window_time`. */
  windowTime(end: number): number {
    if (this.isProcessingTime) return this.context.now();
    return this.zone ? this.zone.toInstant(end - 1) : end - 1;
  }

  /** The watermark that closes a window: the last instant that the local clock spends before `end`. */
  closesAt(end: number): number {
    const { zone } = this;
    const last = end - 1;
    if (!zone) return last;
    if (end !== this.lastEnd) {
      const instant = zone.toInstant(last);
      const repeated = zone.toInstant(last + HOUR) - HOUR;
      if (zone.toLocal(instant) !== last) this.lastClosing = instant - modulo(last, HOUR);
      else this.lastClosing = zone.toLocal(repeated) === last ? repeated : instant;
      this.lastEnd = end;
    }
    return this.lastClosing;
  }
}

/** For notes. */
export function describeWindow(start: number, end: number): string {
  const print = timestampFormatter(3);
  return `[${print(start)}, ${print(end)})`;
}
