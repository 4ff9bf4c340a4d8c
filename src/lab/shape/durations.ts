// Lengths of time, each in the largest unit that fits, so that equal lengths read the same.
import { counted } from '../../diagnostics/counted.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../sql/time/calendar.js';

const UNITS = { day: DAY, hour: HOUR, minute: MINUTE, second: SECOND };

function inLargestUnit(milliseconds: number): [count: number, unit: string] {
  const fitting = Object.entries(UNITS).find(([, size]) => milliseconds !== 0 && milliseconds % size === 0);
  const [unit, size] = fitting ?? ['second', SECOND];
  return [milliseconds / size, unit];
}

export function duration(milliseconds: number): string {
  return counted(...inLargestUnit(milliseconds));
}

export function intervalLiteral(milliseconds: number): string {
  const [count, unit] = inLargestUnit(milliseconds);
  return `INTERVAL '${count}' ${unit.toUpperCase()}`;
}
