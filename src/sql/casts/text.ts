import { fail } from '../../diagnostics/diagnostic.js';
import { tableException } from '../../diagnostics/flink-errors.js';
import { values } from '../../diagnostics/values.js';
import { formatter } from '../format.js';
import { bitsOf } from '../integers.js';
import { parseBoolean, parseDecimal, parseDouble, parseInteger } from '../parse.js';
import { characterCount, sliceCharacters, trimBlanks } from '../text/code-points.js';
import { parseLooseDate, parseLooseTime, parseLooseTimestamp } from '../time/parse.js';
import { onMillis } from '../time/timestamps.js';
import { zoneNamed } from '../time/zone.js';
import { typeName } from '../type-names.js';
import { isInteger, MAX_LENGTH, type SqlType, type TextType } from '../types.js';
import type { Value } from '../values.js';
import type { Conversion } from './conversion.js';

export function toText(from: SqlType, to: TextType, timeZone: string): Conversion {
  const print = formatter(from, timeZone);
  if (to.length === MAX_LENGTH) return print;
  return (value) => {
    const text = print(value);
    const cut = text.length > to.length ? sliceCharacters(text, 0, to.length) : text;
    return to.name === 'CHAR' ? cut + ' '.repeat(to.length - characterCount(cut)) : cut;
  };
}

interface TextReader {
  read(text: string): Value | undefined;
  /** What Flink says of text that it cannot read. */
  reason(text: string): string;
}

/** Text that cannot be read fails the job, or gives NULL if `lenient`. */
export function fromText(to: SqlType, timeZone: string, lenient: boolean): Conversion {
  const { read, reason } = readerOf(to, timeZone);
  return (text) => {
    const value = read(text as string);
    if (value !== undefined || lenient) return value ?? null;
    return fail(values.castFailed(undefined, reason(text as string), text as string, typeName(to)));
  };
}

const NUMBER_FORMAT = 'java.lang.NumberFormatException';

function readerOf(to: SqlType, timeZone: string): TextReader {
  if (isInteger(to)) return integerReader(bitsOf(to));
  switch (to.name) {
    case 'DECIMAL':
      return {
        read: (text) => parseDecimal(trimBlanks(text), to.precision, to.scale),
        reason: (text) => `${NUMBER_FORMAT}: For input string: '${text}'. Overflow.`,
      };
    case 'FLOAT':
    case 'DOUBLE':
      return {
        read(text: string): number | undefined {
          const value = parseDouble(trimBlanks(text));
          return value !== undefined && to.name === 'FLOAT' ? Math.fround(value) : value;
        },
        reason: (text) =>
          `${NUMBER_FORMAT}: ${trimBlanks(text) ? `For input string: "${trimBlanks(text)}"` : 'empty String'}`,
      };
    case 'DATE':
      return { read: parseLooseDate, reason: (text) => `java.time.DateTimeException: For input string: '${text}'.` };
    case 'TIME':
      return {
        read: (text) => parseLooseTime(text, to.precision),
        reason: (text) =>
          `java.time.DateTimeException: Invalid time format: '${text}'. Expected format: HH:mm:ss[.fff] where HH is 00-23, mm is 00-59, ss is 00-59`,
      };
    case 'TIMESTAMP':
    case 'TIMESTAMP_LTZ': {
      const toInstant = onMillis(to.precision, zoneNamed(to.name === 'TIMESTAMP' ? 'UTC' : timeZone).toInstant);
      return {
        read(text: string): Value | undefined {
          const local = parseLooseTimestamp(text, to.precision);
          return local === undefined ? undefined : toInstant(local);
        },
        reason: timestampReason,
      };
    }
    default:
      return { read: parseBoolean, reason: (text) => tableException(`Cannot parse '${text}' as BOOLEAN.`) };
  }
}

function integerReader(bits: number): TextReader {
  const wholePart = (text: string): string | undefined => {
    const [, sign, digits, fraction] = /^([+-]?)(\d*)(\.\d*)?$/.exec(trimBlanks(text)) ?? [];
    return digits || fraction ? `${sign}0${digits}` : undefined;
  };
  return {
    read: (text) => parseInteger(text, bits) ?? parseInteger(wholePart(text) ?? '', bits),
    reason(text: string): string {
      const cause = wholePart(text) ? 'Overflow' : trimBlanks(text) ? 'Invalid character found' : 'Input is empty';
      return `${NUMBER_FORMAT}: For input string: '${trimBlanks(text)}'. ${cause}.`;
    },
  };
}

/** Java names the first place, or the first field, that is wrong. */
function timestampReason(text: string): string {
  const start = `java.time.format.DateTimeParseException: Text '${text}' could not be parsed`;
  const date = /^\d{4}(?:-(?:\d\d?(?:-(?:\d\d?)?)?)?)?/.exec(text)?.[0] ?? '';
  if (!/^\d+-\d+-\d+$/.test(date)) return `${start} at index ${date.length}`;
  const end = date.length + (/^ \d\d?:\d\d?:\d\d?(?:\.\d{0,9})?/.exec(text.slice(date.length))?.[0].length ?? 0);
  if (end < text.length) return `${start}, unparsed text found at index ${end}`;
  const [, month, day, hour, minute, second] = text.split(/\D/).map(Number);
  const fields: readonly [string, string, number, boolean][] = [
    ['MonthOfYear', '1 - 12', month, month < 1 || month > 12],
    ['DayOfMonth', '1 - 28/31', day, day < 1 || day > 31],
    ['MinuteOfHour', '0 - 59', minute, minute > 59],
    ['HourOfDay', '0 - 23', hour, hour > 23],
    ['SecondOfMinute', '0 - 59', second, second > 59],
  ];
  const wrong = fields.find((field) => field[3]);
  return wrong
    ? `java.time.DateTimeException: Invalid value for ${wrong[0]} (valid values ${wrong[1]}): ${wrong[2]}`
    : start;
}
