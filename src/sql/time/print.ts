import type { ExactInteger } from '../values.js';
import { DAY, dateOf, HOUR, MINUTE, modulo, SECOND } from './calendar.js';
import { millisOf, nanosOf } from './timestamps.js';

export function padded(value: number, width: number): string {
  return String(value).padStart(width, '0');
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}

export function formatDate(days: number): string {
  const { year, month, day } = dateOf(days);
  return `${year < 0 ? '-' : ''}${padded(Math.abs(year), 4)}-${twoDigits(month)}-${twoDigits(day)}`;
}

function formatSeconds(millis: number): string {
  const hours = twoDigits(Math.floor(millis / HOUR));
  return `${hours}:${twoDigits(Math.floor(millis / MINUTE) % 60)}:${twoDigits(Math.floor(millis / SECOND) % 60)}`;
}

function formatFraction(millis: number, nanos: number, precision: number): string {
  if (precision === 0) return '';
  const digits = precision <= 3 ? padded(millis, 3) : padded(millis, 3) + padded(nanos, 6);
  return `.${digits.slice(0, precision)}`;
}

export function formatTime(millis: number, precision: number): string {
  return formatSeconds(millis) + formatFraction(millis % SECOND, 0, precision);
}

/** Rows come in runs of nearby times, so the formatter keeps the text of the last day and second. */
export function timestampFormatter(precision: number): (value: ExactInteger) => string {
  let [lastDay, dayText] = [Number.NaN, ''];
  let [lastSecond, secondText] = [Number.NaN, ''];
  const fractions: string[] = [];
  return (value) => {
    const millis = millisOf(value, precision);
    const second = Math.floor(millis / SECOND);
    if (second !== lastSecond) {
      const day = Math.floor(millis / DAY);
      if (day !== lastDay) [lastDay, dayText] = [day, `${formatDate(day)} `];
      lastSecond = second;
      secondText = dayText + formatSeconds(millis - day * DAY);
    }
    const fraction = millis - second * SECOND;
    if (precision > 3) return secondText + formatFraction(fraction, nanosOf(value, precision), precision);
    fractions[fraction] ??= formatFraction(fraction, 0, precision);
    return secondText + fractions[fraction];
  };
}

export function formatDayTime(millis: number): string {
  const size = Math.abs(millis);
  return `${millis < 0 ? '-' : '+'}${Math.floor(size / DAY)} ${formatTime(modulo(size, DAY), 3)}`;
}

export function formatYearMonth(months: number): string {
  const size = Math.abs(months);
  return `${months < 0 ? '-' : '+'}${Math.floor(size / 12)}-${twoDigits(size % 12)}`;
}
