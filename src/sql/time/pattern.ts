// Java's date patterns, such as `yyyy-MM-dd HH:mm`.
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { values } from '../../diagnostics/values.js';

/**
 * Flink uses two of Java's formatters. The modern one reads strictly and takes `S` as a fraction; the legacy one reads
 * any number of digits, lets fields overflow, and takes `S` as milliseconds.
 */
export type Dialect = 'modern' | 'legacy';

export interface PatternField {
  readonly letter: string;
  readonly width: number;
}

/** A string stands for itself. */
export type PatternPart = PatternField | string;

export const STANDARD_PATTERN = 'yyyy-MM-dd HH:mm:ss';

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');
export const DAY_NAMES = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const LETTERS: Readonly<Record<Dialect, string>> = {
  modern: 'GuyDMLdgQqYwWEecFaBhKkHmsSAnNVvzOXxZp',
  legacy: 'GyYMLwWDdFEuaHkKhmsSzZX',
};

function refuse(cause: string, message: string): never {
  const fix = "Use letters as in 'yyyy-MM-dd HH:mm:ss.SSS', and put other letters in doubled quotes: ''T''.";
  return fail(values.badArgumentValue(undefined, `java.lang.IllegalArgumentException: ${cause}`, message, fix));
}

export function splitPattern(pattern: string, dialect: Dialect): PatternPart[] {
  const isModern = dialect === 'modern';
  return (pattern.match(/([A-Za-z])\1*|'(?:[^']|'')*'|[\s\S]/g) ?? []).map((token) => {
    const letter = token[0];
    if (token === "'") {
      const cause = isModern ? `Pattern ends with an incomplete string literal: ${pattern}` : 'Unterminated quote';
      refuse(cause, `A quote in the pattern '${pattern}' is not closed.`);
    }
    if (letter === "'") return token.slice(1, -1).replaceAll("''", "'") || "'";
    if (isModern && '{}#'.includes(letter)) {
      refuse(`Pattern includes reserved character: '${letter}'`, `A date pattern cannot hold a bare ${letter}.`);
    }
    if (isModern && letter === '[') fail(general.notSupported(undefined, 'An optional section in a date pattern'));
    if (!/[A-Za-z]/.test(letter)) return token;
    if (!LETTERS[dialect].includes(letter)) {
      const cause = isModern ? `Unknown pattern letter: ${letter}` : `Illegal pattern character '${letter}'`;
      refuse(cause, `${letter} means nothing in a date pattern.`);
    }
    if (isModern && token.length > 2 && 'dHhKkms'.includes(letter)) {
      refuse(`Too many pattern letters: ${letter}`, `${token} is too long for a field of a date pattern.`);
    }
    return { letter, width: token.length };
  });
}

export function refuseField({ letter, width }: PatternField): never {
  return fail(general.notSupported(undefined, `${letter.repeat(width)} in this date pattern`));
}
