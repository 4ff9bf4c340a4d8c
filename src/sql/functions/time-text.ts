// Between times, text and counts of seconds.

import type { SourceRange } from '../../../grammar/source.js';
import { type Diagnostic, fail } from '../../diagnostics/diagnostic.js';
import { tableException } from '../../diagnostics/flink-errors.js';
import { pitfalls } from '../../diagnostics/pitfalls.js';
import { values } from '../../diagnostics/values.js';
import { compileCast } from '../casts/index.js';
import { wallClockReader } from '../casts/times.js';
import type { EvaluationContext } from '../evaluation.js';
import type { Call, Expr } from '../expression.js';
import { trimBlanks } from '../text/code-points.js';
import { DAY, daysOf, SECOND } from '../time/calendar.js';
import { parseLooseDate, parseLooseTimestamp } from '../time/parse.js';
import { STANDARD_PATTERN } from '../time/pattern.js';
import { patternParser } from '../time/pattern-parse.js';
import { patternPrinter } from '../time/pattern-print.js';
import { nanosOf } from '../time/timestamps.js';
import { findZone, type Zone, zoneNamed } from '../time/zone.js';
import { BIGINT, DATE, DOUBLE, isApproximate, isText, isTimestamp, STRING, TIMESTAMP_3 } from '../types.js';
import type { ExactInteger } from '../values.js';
import { INSTANT } from './clock.js';
import type { Definition } from './definition.js';
import { type Operation, rememberLast, scalar } from './scalar.js';

/** What UNIX_TIMESTAMP gives for text that it cannot read. */
const SMALLEST_BIGINT = -(2n ** 63n);

function instantReader(): (text: string, pattern: string, zone: Zone) => number | undefined {
  const parserOf = rememberLast((pattern) => patternParser(pattern, 'legacy'));
  return (text, pattern, zone) => {
    const parsed = parserOf(pattern)(text);
    if (!parsed) return undefined;
    if (parsed.offset !== undefined) return parsed.local - parsed.offset;
    // Unlike a cast, these functions take a wall clock that occurs twice as the later instant.
    const later = zone.toInstant(parsed.local + DAY) - DAY;
    return zone.toLocal(later) === parsed.local ? later : zone.toInstant(parsed.local);
  };
}

function instantPrinter(): (instant: number, pattern: string, zone: Zone) => string {
  const printerOf = rememberLast((pattern) => patternPrinter(pattern, 'legacy'));
  return (instant, pattern, zone) => {
    const local = zone.toLocal(instant);
    return printerOf(pattern)(local, 0, local - instant);
  };
}

/** Reads standard text in one zone, and prints it by a pattern in another. */
function reprinter(): (text: string, from: Zone, pattern: string, to: Zone) => string | null {
  const [read, print] = [instantReader(), instantPrinter()];
  return (text, from, pattern, to) => {
    const instant = read(text, STANDARD_PATTERN, from);
    return instant === undefined ? null : print(instant, pattern, to);
  };
}

function dateFormat({ args: [{ type }] }: Call, { timeZone }: EvaluationContext): Operation {
  if (!isTimestamp(type)) {
    const [reprint, zone] = [reprinter(), zoneNamed('UTC')];
    return (text: string, pattern: string) => reprint(text, zone, pattern, zone);
  }
  const read = wallClockReader(type, timeZone);
  const printerOf = rememberLast((pattern) => patternPrinter(pattern, 'modern'));
  return (value: ExactInteger, pattern: string) => printerOf(pattern)(read(value), nanosOf(value, type.precision), 0);
}

function wallClockParser(): (text: string, pattern?: string) => number | null {
  const parserOf = rememberLast((pattern) => patternParser(pattern, 'modern'));
  return (text, pattern) => {
    const parsed = pattern === undefined ? undefined : parserOf(pattern)(text);
    return (
      parsed?.local ??
      (parseLooseTimestamp(pattern === undefined ? text : trimBlanks(text), 3) as number | undefined) ??
      null
    );
  };
}

function toDate(expr: Call, context: EvaluationContext): Operation {
  if (expr.args.length === 1) return (text: string) => parseLooseDate(text) ?? null;
  const [read, zone] = [instantReader(), zoneNamed('UTC')];
  return (text: string, pattern: string) => {
    const millis = read(text, pattern, zone);
    if (millis === undefined) context.report?.(pitfalls.unreadableDate(expr.range));
    return millis === undefined ? null : Math.floor(millis / DAY);
  };
}

function toInstant({ args }: Call): Operation {
  const [{ type }] = args;
  if (isText(type)) {
    if (args.length === 1) return compileCast(type, INSTANT, 'UTC');
    const parse = wallClockParser();
    return (text: string, pattern: string, zone: string = 'UTC') => {
      const local = parse(text, pattern);
      return local === null ? null : zoneNamed(zone).toInstant(local);
    };
  }
  const toNumber = compileCast(type, isApproximate(type) ? DOUBLE : BIGINT, 'UTC');
  const [first, past] = [daysOf(0, 1, 1) * DAY, daysOf(10000, 1, 1) * DAY];
  return (count: ExactInteger, precision: number = 3) => {
    if (precision !== 0 && precision !== 3) refusePrecision(precision);
    const millis = Math.trunc(Number(toNumber(count)) * (precision === 0 ? SECOND : 1)) + 0;
    return millis >= first && millis < past ? millis : null;
  };
}

function refusePrecision(precision: number): never {
  const reason = tableException(
    `The precision value '${precision}' for function TO_TIMESTAMP_LTZ(numeric, precision) is unsupported, the supported value is '0' for second or '3' for millisecond.`,
  );
  const message = 'TO_TIMESTAMP_LTZ counts only seconds (0) or milliseconds (3).';
  return fail(values.badArgumentValue(undefined, reason, message, 'Divide the number to get one of those.'));
}

/** The slips that give a plausible but wrong date. */
function patternSlip(args: readonly Expr[], range?: SourceRange): Diagnostic | undefined {
  const [, pattern] = args;
  if (pattern?.kind !== 'constant' || typeof pattern.value !== 'string') return undefined;
  const letters = pattern.value.replace(/'[^']*'/g, '');
  const slips: readonly [boolean, string, string, string][] = [
    [/%[A-Za-z]/.test(letters), '%', 'only a percent sign', 'letters as in yyyy-MM-dd HH:mm:ss'],
    [/Y/.test(letters) && !/w/.test(letters), 'YYYY', 'the year that the week belongs to', 'yyyy'],
    [/D/.test(letters) && /M/.test(letters), 'DD', 'the day of the year', 'dd'],
    [/y\W?mm\W?d/.test(letters), 'mm', 'the minute', 'MM'],
    [/[Hh]:MM/.test(letters), 'MM', 'the month', 'mm'],
    [/h/.test(letters) && !/a/.test(letters), 'hh', 'the hour from 1 to 12', 'HH'],
  ];
  const slip = slips.find(([applies]) => applies);
  return slip && pitfalls.datePatternSlip(pattern.range ?? range, slip[1], slip[2], slip[3]);
}

const PATTERNED = { alwaysNullable: true, warns: patternSlip } as const;
const TEXT_AND_PATTERN = [['CHARACTER'], ['CHARACTER', 'CHARACTER']] as const;

export const TIME_TEXT: readonly Definition[] = [
  scalar({
    ...PATTERNED,
    name: 'DATE_FORMAT',
    usage: 'DATE_FORMAT(timestamp, pattern)',
    doc: 'Prints by a Java pattern such as `yyyy-MM-dd HH:mm:ss.SSS`, with English names.',
    takes: [
      ['TIMESTAMP', 'CHARACTER'],
      ['CHARACTER', 'CHARACTER'],
    ],
    returns: STRING,
    prepare: dateFormat,
  }),
  scalar({
    ...PATTERNED,
    name: 'TO_TIMESTAMP',
    usage: 'TO_TIMESTAMP(text[, pattern])',
    doc: 'A TIMESTAMP(3), read by the pattern or else in the standard form; otherwise NULL.',
    takes: TEXT_AND_PATTERN,
    returns: TIMESTAMP_3,
    prepare: wallClockParser,
  }),
  scalar({
    ...PATTERNED,
    name: 'TO_DATE',
    usage: 'TO_DATE(text[, pattern])',
    doc: 'A DATE, or NULL.',
    takes: TEXT_AND_PATTERN,
    returns: DATE,
    prepare: toDate,
  }),
  scalar({
    ...PATTERNED,
    name: 'TO_TIMESTAMP_LTZ',
    takesBigint: true,
    usage: 'TO_TIMESTAMP_LTZ(n[, precision])',
    doc: 'The instant n milliseconds (precision 3) or seconds (0) after 1970. Also takes `(text[, pattern[, zone]])`, in UTC by default.',
    takes: [['NUMERIC'], ['NUMERIC', 'INTEGER'], ...TEXT_AND_PATTERN, ['CHARACTER', 'CHARACTER', 'CHARACTER']],
    isNewer: true,
    returns: INSTANT,
    prepare: toInstant,
  }),
  scalar({
    ...PATTERNED,
    name: 'FROM_UNIXTIME',
    takesBigint: true,
    usage: 'FROM_UNIXTIME(seconds[, pattern])',
    doc: 'Seconds since 1970 as text, in the session time zone.',
    takes: [['INTEGER'], ['INTEGER', 'CHARACTER']],
    returns: STRING,
    prepare(_, { timeZone }): Operation {
      const [print, zone] = [instantPrinter(), zoneNamed(timeZone)];
      return (seconds: ExactInteger, pattern: string = STANDARD_PATTERN) =>
        Number.isSafeInteger(Number(seconds) * SECOND) ? print(Number(seconds) * SECOND, pattern, zone) : null;
    },
  }),
  scalar({
    name: 'UNIX_TIMESTAMP',
    usage: 'UNIX_TIMESTAMP([text[, pattern]])',
    doc: 'The seconds since 1970 of a text in the session time zone, or of now. Unreadable text gives the smallest BIGINT.',
    deterministic: false,
    takes: [[], ...TEXT_AND_PATTERN],
    returns: BIGINT,
    warns: patternSlip,
    prepare(_, context): Operation {
      const [read, zone] = [instantReader(), zoneNamed(context.timeZone)];
      return (text?: string, pattern: string = STANDARD_PATTERN) => {
        const instant = text === undefined ? context.now() : read(text, pattern, zone);
        return instant === undefined ? SMALLEST_BIGINT : Math.trunc(instant / SECOND) + 0;
      };
    },
  }),
  scalar({
    name: 'CONVERT_TZ',
    usage: 'CONVERT_TZ(text, from, to)',
    doc: "One zone's wall clock as another's, both as text.",
    takes: [['CHARACTER', 'CHARACTER', 'CHARACTER']],
    returns: STRING,
    alwaysNullable: true,
    prepare(expr, context): Operation {
      const reprint = reprinter();
      const zoneOf = (name: string): Zone => {
        const zone = /^(?:UTC?)?[+-]/.test(name) ? undefined : findZone(name);
        if (!zone) context.report?.(pitfalls.zoneTakenAsUtc(expr.range, name));
        return zone ?? zoneNamed('UTC');
      };
      return (text: string, from: string, to: string) => reprint(text, zoneOf(from), STANDARD_PATTERN, zoneOf(to));
    },
  }),
];
