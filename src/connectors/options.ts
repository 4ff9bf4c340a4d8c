import type { ValueReader } from '../catalog/option-values.js';
import type { Table } from '../catalog/table.js';
import { connectors } from '../diagnostics/connectors.js';
import { fail, type Place } from '../diagnostics/diagnostic.js';
import { validationException } from '../diagnostics/flink-errors.js';
import { nearest } from '../diagnostics/nearest.js';

/** Flink takes these for most connectors. None changes a result that comes from one task. */
export const COMMON_OPTIONS: readonly string[] = [
  'connector',
  'property-version',
  'scan.watermark.alignment.group',
  'scan.watermark.alignment.max-drift',
  'scan.watermark.alignment.update-interval',
  'scan.watermark.emit.strategy',
  'scan.watermark.idle-timeout',
];

export function optionText(table: Table, key: string): string | undefined {
  return table.options.get(key)?.value;
}

export function optionPlace(table: Table, key: string): Place {
  return table.options.get(key)?.range ?? table.range;
}

export function optionValue<T>(table: Table, key: string, reader: ValueReader<T>): T | undefined {
  const text = optionText(table, key);
  if (text === undefined) return undefined;
  const value = reader.read(text);
  if (value !== undefined) return value;
  const message = `'${text}' is not a value of '${key}'.`;
  fail(connectors.badOption(optionPlace(table, key), message, `Use ${reader.expected}.`, reader.flink(text)));
}

/** For what Flink refuses with a ValidationException. */
export function refuseOption(table: Table, key: string, message: string, fix: string, flink: string): never {
  fail(connectors.badOption(optionPlace(table, key), message, fix, validationException(flink)));
}

export function requireOptions(table: Table, required: readonly string[]): void {
  const missing = required.filter((key) => !table.options.has(key));
  if (missing.length === 0) return;
  const misspelt = nearest(missing[0], table.options.keys());
  fail(connectors.missingOption(optionPlace(table, misspelt ?? ''), table.name, missing, misspelt));
}

/** Keys that start with the format's name are the format's own business. `formatKeys` only serve as suggestions. */
export function allowOnly(
  table: Table,
  known: readonly string[],
  format?: string,
  formatKeys: readonly string[] = [],
): void {
  const unknown = [...table.options.keys()].filter(
    (key) => !known.includes(key) && !(format && key.startsWith(`${format}.`)),
  );
  if (unknown.length === 0) return;
  const [first] = unknown;
  const unprefixed = first.slice(first.indexOf('.') + 1);
  const meant = formatKeys.find((key) => key.endsWith(unprefixed)) ?? nearest(first, [...known, ...formatKeys]);
  fail(
    connectors.unknownOption(optionPlace(table, first), optionText(table, 'connector') ?? '', unknown, known, meant),
  );
}
