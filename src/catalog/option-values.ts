// How Flink reads the text of a setting or of a table's option.
import { illegalArgumentException, numberFormatException } from '../diagnostics/flink-errors.js';

export interface ValueReader<T> {
  /** Undefined if the text is not such a value. */
  read(text: string): T | undefined;
  /** Completes "Use ...". */
  readonly expected: string;
  /** Flink's reason for refusing the text. */
  flink(text: string): string;
}

export const booleanValue: ValueReader<boolean> = {
  read: (text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined),
  expected: "'true' or 'false'",
  flink: (text) =>
    illegalArgumentException(
      `Unrecognized option for boolean: ${text}. Expected either true or false(case insensitive)`,
    ),
};

function notANumber(text: string): string {
  return numberFormatException(`For input string: "${text}"`);
}

export function integerValue(least: number, most = Number.POSITIVE_INFINITY): ValueReader<number> {
  return {
    read: (text) =>
      /^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
    expected: Number.isFinite(most) ? `a whole number from ${least} to ${most}` : `a whole number, at least ${least}`,
    flink: notANumber,
  };
}

export const bigIntegerValue: ValueReader<bigint> = {
  read: (text) => (/^[-+]?\d{1,19}$/.test(text) ? BigInt(text) : undefined),
  expected: 'a whole number',
  flink: notANumber,
};

export const numberValue: ValueReader<number> = {
  read: (text) => (text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : undefined),
  expected: 'a number',
  flink: notANumber,
};

/** In milliseconds. */
export const durationValue: ValueReader<number> = {
  read(text): number | undefined {
    const units: [RegExp, number][] = [
      [/^(|ms|millis?|milliseconds?)$/, 1],
      [/^(s|secs?|seconds?)$/, 1000],
      [/^(m|min|minutes?)$/, 60_000],
      [/^(h|hours?)$/, 3_600_000],
      [/^(d|days?)$/, 86_400_000],
    ];
    const match = /^(\d+)\s*([a-z]*)$/.exec(text.trim().toLowerCase());
    const unit = match && units.find(([names]) => names.test(match[2]));
    return unit ? Number(match[1]) * unit[1] : undefined;
  },
  expected: "a duration such as '30 s' or '1 h'",
  flink: () => numberFormatException('text does not start with a number, and is not a valid ISO-8601 duration format'),
};

export function enumValue<const Name extends string>(javaClass: string, names: readonly Name[]): ValueReader<Name> {
  return {
    read: (text) => names.find((name) => name === text.toUpperCase()),
    expected: names.map((name) => `'${name.toLowerCase()}'`).join(' or '),
    flink: () =>
      illegalArgumentException(
        `Could not parse value for enum class ${javaClass}. Expected one of: [[${names.join(', ')}]]`,
      ),
  };
}
