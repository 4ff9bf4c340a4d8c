import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, dateOf, daysOf, HOUR, weekday } from '../../src/sql/time/calendar.js';
import { parseDate, parseTimestamp } from '../../src/sql/time/parse.js';
import { patternParser } from '../../src/sql/time/pattern-parse.js';
import { patternPrinter } from '../../src/sql/time/pattern-print.js';
import { timestampFormatter } from '../../src/sql/time/print.js';
import { timestampOf } from '../../src/sql/time/timestamps.js';
import { findZone, zoneNamed } from '../../src/sql/time/zone.js';

const RUNS = { seed: 4, numRuns: 300 };
const instants = fc.integer({ min: Date.parse('0001-01-01T00:00:00Z'), max: Date.parse('9999-12-31T23:59:59.999Z') });

test('the calendar agrees with Date at the turn of every year', () => {
  const wrong = [];
  for (let year = 100; year <= 9999; year++) {
    const days = Date.UTC(year, 0, 1) / DAY;
    const [first, last] = [dateOf(days), dateOf(days - 1)];
    const found = [daysOf(year, 1, 1), first.year, first.month, first.day, last.year, last.month, last.day];
    if (found.join() !== [days, year, 1, 1, year - 1, 12, 31].join()) wrong.push(year);
  }
  expect(wrong).toEqual([]);
});

test('a timestamp prints as Date prints it, and reads back at every precision', () => {
  const printers = Array.from({ length: 10 }, (_, precision) => timestampFormatter(precision));
  fc.assert(
    fc.property(instants, fc.nat(999_999), fc.nat(9), (millis, nanos, precision) => {
      const date = new Date(millis);
      expect(printers[3](millis)).toBe(date.toISOString().replace('T', ' ').slice(0, -1));
      expect(weekday(Math.floor(millis / DAY))).toBe(date.getUTCDay());
      const value = timestampOf(millis, nanos, precision);
      expect(parseTimestamp(printers[precision](value), precision)).toBe(value);
    }),
    RUNS,
  );
});

test('what a pattern prints, it reads', () => {
  const patterns = fc.constantFrom('yyyyMMddHHmmssSSS', "EEE, d MMMM yyyy 'at' h:mm:ss.SSS a", 'yyyy/DDD kk:m:s.SSS');
  fc.assert(
    fc.property(
      instants,
      patterns,
      fc.constantFrom('modern' as const, 'legacy' as const),
      (millis, pattern, dialect) => {
        expect(patternParser(pattern, dialect)(patternPrinter(pattern, dialect)(millis, 0, 0))?.local).toBe(millis);
      },
    ),
    RUNS,
  );
});

test.each([
  '2026-02-30 00:00:00',
  '2026-03-01T09:00:00',
  '2026-03-01 09:00',
  '2026-03-01 24:00:00',
  '2026-03-01 09:00:00Z',
  '',
])('the strict parser refuses %j', (text) => expect(parseTimestamp(text, 3)).toBeUndefined());

test('29 February exists only in leap years', () => {
  const exists = (year: number) => parseDate(`${year}-2-29`) !== undefined;
  expect([1900, 2000, 2024, 2026].filter(exists)).toEqual([2000, 2024]);
});

test("a zone's wall clock is Intl's, and leads back to the instant or its twin an hour earlier", () => {
  const clock = new Intl.DateTimeFormat('sv', {
    timeZone: 'America/New_York',
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const zone = zoneNamed('America/New_York');
  const changes = fc.constantFrom(Date.parse('2026-03-08T07:00:00Z'), Date.parse('2026-11-01T06:00:00Z'));
  fc.assert(
    fc.property(changes, fc.integer({ min: -2 * HOUR, max: 2 * HOUR }), (change, distance) => {
      const instant = change + distance;
      const isRepeated = change > Date.parse('2026-07-01') && distance >= 0 && distance < HOUR;
      expect(timestampFormatter(0)(zone.toLocal(instant))).toBe(clock.format(instant));
      expect(zone.toInstant(zone.toLocal(instant))).toBe(isRepeated ? instant - HOUR : instant);
    }),
    RUNS,
  );
});

test('an offset is a zone, and a misspelt region is not', () => {
  expect(findZone('GMT-03:30')?.toLocal(0)).toBe(-3.5 * HOUR);
  expect(findZone('Asia/Seul')).toBeUndefined();
});
