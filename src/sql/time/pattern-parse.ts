import { literally } from '../text/java-regex.js';
import { DAY, daysInMonth, daysOf, HOUR, MINUTE, SECOND, startOfMonth } from './calendar.js';
import {
  DAY_NAMES,
  type Dialect,
  MONTH_NAMES,
  type PatternField,
  type PatternPart,
  refuseField,
  splitPattern,
} from './pattern.js';

export interface ParsedTime {
  /** The wall clock, in milliseconds. */
  readonly local: number;
  /** How far that is ahead of UTC, if the text says. */
  readonly offset?: number;
}

/** By pattern letter. */
type Fields = Partial<Record<string, number>>;

interface FieldReader {
  readonly letter: string;
  readonly source: string;
  read(text: string): number;
}

const SYNONYMS: Readonly<Record<string, string>> = { L: 'M', Z: 'X', x: 'X' };

/** Two-digit years in the legacy dialect lie in the century that ends about 20 years from now. */
const LEGACY_PIVOT = 47;

function nameReader(letter: string, names: readonly string[], width: number, dialect: Dialect): FieldReader {
  const short = names.map((name) => name.slice(0, 3));
  const spellings = dialect === 'legacy' ? [...names, ...short] : width < 4 ? short : names;
  const read = (text: string): number =>
    short.findIndex((name) => name.toLowerCase() === text.slice(0, 3).toLowerCase()) + 1;
  return { letter, source: spellings.join('|'), read };
}

function readOffset(text: string): number {
  const digits = text.replace(/\D/g, '');
  return (text[0] === '-' ? -1 : 1) * (Number(digits.slice(0, 2)) * HOUR + Number(digits.slice(2)) * MINUTE);
}

function fieldReader(field: PatternField, next: PatternPart | undefined, dialect: Dialect): FieldReader {
  const { width } = field;
  const isModern = dialect === 'modern';
  const letter = isModern && field.letter === 'u' ? 'y' : (SYNONYMS[field.letter] ?? field.letter);
  if (letter === 'M' && width > 2) return nameReader(letter, MONTH_NAMES, width, dialect);
  if (letter === 'E') return nameReader(letter, DAY_NAMES, width, dialect);
  if (letter === 'a') return nameReader(letter, ['AM', 'PM'], width, dialect);
  if (letter === 'X') return { letter, source: 'Z|[+-]\\d\\d(?::?\\d\\d)?', read: readOffset };
  if (!(isModern ? 'yYMdDHkKhmsS' : 'yMdDHkKhmsS').includes(letter)) refuseField(field);
  const isFixed = isModern ? width > 1 || letter === 'S' : typeof next === 'object';
  const source = isFixed ? `\\d{${width}}` : isModern ? '\\d{1,9}' : ' *\\d{1,9}(?!\\d)';
  if (letter === 'S' && isModern) return { letter, source, read: (text) => Number(text.slice(0, 3).padEnd(3, '0')) };
  if (letter !== 'y' || width > 2) return { letter, source, read: Number };
  const century = (year: number): number => (isModern || year < LEGACY_PIVOT ? 2000 : 1900);
  return { letter, source, read: (text) => Number(text) + (text.length === 2 ? century(Number(text)) : 0) };
}

function isInRange({ M = 1, d = 1, D = 1, H = 0, k = 1, K = 0, h = 1, m = 0, s = 0 }: Fields): boolean {
  const isDate = M >= 1 && M <= 12 && d >= 1 && d <= 31 && D >= 1 && D <= 366;
  return isDate && (H < 24 || H + m + s === 24) && k <= 24 && K < 12 && h <= 12 && m < 60 && s < 60;
}

/** A field that the pattern lacks is as at the start of 1970. */
function wallClock(fields: Fields, dialect: Dialect): number {
  const { y = 1970, M = 1, d = 1, D, a, m = 0, s = 0, S = 0 } = fields;
  const day = dialect === 'modern' ? Math.min(d, daysInMonth(y, M)) : d;
  const days = D === undefined ? startOfMonth(y * 12 + M - 1) + day - 1 : daysOf(y, 1, D);
  // Without AM or PM the modern dialect cannot place an hour from 1 to 12, and drops it.
  const inHalfDay = dialect === 'modern' && a === undefined ? 0 : (fields.K ?? (fields.h === 12 ? 0 : fields.h) ?? 0);
  const hour = fields.H ?? (fields.k === undefined ? inHalfDay + (a === 2 ? 12 : 0) : fields.k % 24);
  return days * DAY + hour * HOUR + m * MINUTE + s * SECOND + S;
}

/** The legacy dialect ignores any text after the pattern's end. */
export function patternParser(pattern: string, dialect: Dialect): (text: string) => ParsedTime | undefined {
  const parts = splitPattern(pattern, dialect).map((part, at, all) =>
    typeof part === 'string' ? part : fieldReader(part, all[at + 1], dialect),
  );
  const readers = parts.filter((part) => typeof part !== 'string');
  const source = parts.map((part) => (typeof part === 'string' ? literally(part) : `(${part.source})`)).join('');
  const regex = dialect === 'modern' ? new RegExp(`^${source}$`) : new RegExp(`^${source}`, 'i');
  return (text) => {
    const match = regex.exec(text);
    if (!match) return undefined;
    const fields: Fields = {};
    for (const [at, { letter, read }] of readers.entries()) fields[letter] = read(match[at + 1]);
    return dialect === 'modern' && !isInRange(fields)
      ? undefined
      : { local: wallClock(fields, dialect), offset: fields.X };
  };
}
