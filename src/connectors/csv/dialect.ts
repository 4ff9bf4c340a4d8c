import { booleanValue } from '../../catalog/option-values.js';
import type { Table } from '../../catalog/table.js';
import { connectors } from '../../diagnostics/connectors.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { optionPlace, optionText, optionValue, refuseOption } from '../options.js';

export const CSV_OPTIONS: readonly string[] = [
  'csv.allow-comments',

  'csv.disable-quote-character',
  'csv.escape-character',
  'csv.field-delimiter',
  'csv.ignore-first-line',
  'csv.ignore-parse-errors',
  'csv.null-literal',
  'csv.quote-character',
  // These two have no effect.
  'csv.array-element-delimiter',
  'csv.write-bigdecimal-in-scientific-notation',
];

export interface Dialect {
  readonly delimiter: string;
  /** Absent when quoting is disabled. */
  readonly quote?: string;
  readonly escape?: string;
  readonly nullLiteral?: string;
  readonly allowsComments: boolean;
  readonly skipsFirstLine: boolean;
  readonly ignoresErrors: boolean;
}

export function dialectOf(table: Table): Dialect {
  const flag = (key: string): boolean => optionValue(table, key, booleanValue) ?? false;
  const unquoted = flag('csv.disable-quote-character');
  if (unquoted && table.options.has('csv.quote-character')) {
    const flink = 'Format cannot define a quote character and disabled quote character at the same time.';
    refuseOption(
      table,
      'csv.quote-character',
      'Quoting is both set and disabled.',
      'Remove one of the two options.',
      flink,
    );
  }
  character(table, 'csv.array-element-delimiter');
  const dialect: Dialect = {
    delimiter: character(table, 'csv.field-delimiter', withoutJavaEscape) ?? ',',
    quote: unquoted ? undefined : (character(table, 'csv.quote-character') ?? '"'),
    escape: character(table, 'csv.escape-character'),
    nullLiteral: optionText(table, 'csv.null-literal'),
    allowsComments: flag('csv.allow-comments'),
    skipsFirstLine: flag('csv.ignore-first-line'),
    ignoresErrors: flag('csv.ignore-parse-errors'),
  };
  if (dialect.delimiter === dialect.quote || dialect.delimiter === dialect.escape) {
    const at = optionPlace(table, 'csv.field-delimiter');
    fail(connectors.senselessOption(at, 'The delimiter also quotes or escapes.', 'Give each its own character.'));
  }
  // A doubled quote is an escaped one anyway.
  return dialect.escape === dialect.quote ? { ...dialect, escape: undefined } : dialect;
}

function character(table: Table, key: string, decode = (text: string): string => text): string | undefined {
  const text = optionText(table, key);
  if (text === undefined || decode(text).length === 1) return text && decode(text);
  const flink = `Option '${key}' must be a string with single character, but was: ${text}`;
  refuseOption(table, key, `'${key}' is one character, not '${text}'.`, "Give one character; a tab is '\\t'.", flink);
}

function withoutJavaEscape(text: string): string {
  const [, hex, octal] = /^\\(?:u([\da-f]{4})|([0-7]{1,3}))$/i.exec(text) ?? [];
  if (hex || octal) return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
  const named: Record<string, string> = { t: '\t', n: '\n', r: '\r', b: '\b', f: '\f' };
  return text.length === 2 && text[0] === '\\' ? (named[text[1]] ?? text[1]) : text;
}
