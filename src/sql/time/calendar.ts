// The Gregorian calendar, on days and milliseconds since 1970.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const DAYS_BEFORE_1970 = 719162;

/** Never negative. */
export function modulo(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

function daysBeforeMonth(year: number, month: number): number {
  const afterLeapDay = month > 2 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return DAYS_BEFORE_MONTH[month - 1] + (afterLeapDay ? 1 : 0);
}

function newYearsDay(year: number): number {
  const past = year - 1;
  return past * 365 + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400) - DAYS_BEFORE_1970;
}

export function daysInMonth(year: number, month: number): number {
  return daysBeforeMonth(year, month + 1) - daysBeforeMonth(year, month);
}

/** A day past the end of the month runs on into the next. */
export function daysOf(year: number, month: number, day: number): number {
  return newYearsDay(year) + daysBeforeMonth(year, month) + day - 1;
}

export function dateOf(days: number): CalendarDate {
  let year = 1971 + Math.floor(days / 365.2425);
  for (let tries = 0; tries < 2 && newYearsDay(year) > days; tries++) year--;
  const inYear = days - newYearsDay(year);
  let month = (inYear >> 5) + 1;
  if (inYear >= daysBeforeMonth(year, month + 1)) month++;
  return { year, month, day: inYear - daysBeforeMonth(year, month) + 1 };
}

/** The first day of a month that is counted from January of the year 0. */
export function startOfMonth(months: number): number {
  return daysOf(Math.floor(months / 12), modulo(months, 12) + 1, 1);
}

export function monthsOf(date: CalendarDate): number {
  return date.year * 12 + date.month - 1;
}

/** Stops at the end of a shorter month. */
export function addMonths(millis: number, months: number): number {
  const date = dateOf(Math.floor(millis / DAY));
  const target = monthsOf(date) + months;
  const days = Math.min(startOfMonth(target) + date.day, startOfMonth(target + 1)) - 1;
  return days * DAY + modulo(millis, DAY);
}

export function dayOfYear(days: number): number {
  return days - newYearsDay(dateOf(days).year) + 1;
}

/** From 0 on Sunday. */
export function weekday(days: number): number {
  return modulo(days + 4, 7);
}

/** ISO weeks run from Monday and belong to their Thursday's year; US weeks from Sunday, to their Saturday's. */
export function weekOf(days: number, system: 'iso' | 'us'): { readonly year: number; readonly week: number } {
  const anchor = system === 'iso' ? days - weekday(days - 1) + 3 : days - weekday(days) + 6;
  return { year: dateOf(anchor).year, week: Math.ceil(dayOfYear(anchor) / 7) };
}
