import {
  bigIntegerValue,
  booleanValue,
  durationValue,
  integerValue,
  numberValue,
} from '../../catalog/option-values.js';
import type { Table, TableColumn } from '../../catalog/table.js';
import { connectors } from '../../diagnostics/connectors.js';
import { fail } from '../../diagnostics/diagnostic.js';
import { general } from '../../diagnostics/general.js';
import { bitsOf } from '../../sql/integers.js';
import { parseDecimal } from '../../sql/parse.js';
import { DAY, SECOND } from '../../sql/time/calendar.js';
import { timestampOf } from '../../sql/time/timestamps.js';
import { typeName } from '../../sql/type-names.js';
import {
  isApproximate,
  isInteger,
  isNumeric,
  isText,
  isTimestamp,
  MAX_LENGTH,
  type TextType,
} from '../../sql/types.js';
import { exact, type Value } from '../../sql/values.js';
import { optionPlace, optionText, optionValue, refuseOption } from '../options.js';
import { valueParser } from '../value-text.js';
import { type Random, randomInteger, seededRandom } from './random.js';

/** One column's generator. */
export interface Field {
  /** The options that it takes, without `fields.<column>.`. */
  readonly options: readonly string[];
  /** How many values it has, if they end. */
  readonly length?: number;
  /** `index` counts rows from 0. */
  next(index: number, now: number): Value;
}

const DEFAULT_TEXT_LENGTH = 100;
const MAX_TEXT_LENGTH = 10_000;

export function fieldOf(table: Table, column: TableColumn): Field {
  const key = (option: string): string => `fields.${column.name}.${option}`;
  const kind = optionText(table, key('kind')) ?? 'random';
  if (kind !== 'random' && kind !== 'sequence') {
    const flink = `Unsupported generator kind: ${kind}`;
    refuseOption(table, key('kind'), `There is no kind '${kind}'.`, "Use 'random' or 'sequence'.", flink);
  }
  const field = { table, column, key, random: seededRandom(`${table.name}.${column.name}`) };
  if (kind === 'sequence' && (isNumeric(column.type) || isText(column.type))) return sequence(field);
  const { options, next } = randomField(field);
  const nullRate = optionValue(table, key('null-rate'), numberValue) ?? 0;
  return {
    options: [...options, 'null-rate'],
    next: nullRate > 0 ? (index, now) => (field.random() < nullRate ? null : next(index, now)) : next,
  };
}

interface FieldOptions {
  readonly table: Table;
  readonly column: TableColumn;
  readonly key: (option: string) => string;
  readonly random: Random;
}

function sequence({ table, column, key }: FieldOptions): Field {
  const [start, end] = ['start', 'end'].map(key).map((name) => {
    const flink = `Could not find required property '${name}' for sequence generator.`;
    const message = `The sequence in column \`${column.name}\` needs '${name}'.`;
    return optionValue(table, name, bigIntegerValue) ?? refuseOption(table, name, message, 'Add it.', flink);
  });
  const parse = valueParser(column.type, ' ');
  const refuse = (message: string, fix: string): never =>
    fail(connectors.senselessOption(optionPlace(table, key('end')), message, fix));
  if (start > end) refuse('This sequence ends before it starts.', 'Swap the two.');
  if (parse(String(start)) === undefined || parse(String(end)) === undefined) {
    refuse(`This sequence does not fit in ${typeName(column.type)}.`, 'Declare a wider type.');
  }
  return {
    options: ['start', 'end'],
    length: Number(end - start) + 1,
    next: (index) => parse(String(start + BigInt(index))) ?? null,
  };
}

function randomField(field: FieldOptions): Field {
  const { table, column, key, random } = field;
  const { type } = column;
  if (isNumeric(type)) return { options: ['min', 'max'], next: randomNumber(field) };
  if (isText(type)) return randomText(field, type);
  if (isTimestamp(type)) {
    const maxPast = optionValue(table, key('max-past'), durationValue) ?? 0;
    return {
      options: ['max-past'],
      next: (_, now) => timestampOf(now - Math.floor(random() * maxPast), 0, type.precision),
    };
  }
  if (type.name === 'BOOLEAN') return { options: [], next: () => random() < 0.5 };
  if (type.name === 'DATE') return { options: [], next: (_, now) => Math.floor(now / DAY) };
  if (type.name === 'TIME') return { options: [], next: (_, now) => (now % DAY) - (now % SECOND) };
  fail(general.notSupported(column.range, `Generating ${typeName(type)}`));
}

function randomNumber({ table, column: { type }, key, random }: FieldOptions): () => Value {
  const checkOrder = <N extends number | bigint>(least: N, most: N): [N, N] => {
    if (least <= most) return [least, most];
    const flink = `org.apache.commons.math3.exception.NumberIsTooLargeException: lower bound (${least}) must be strictly less than upper bound (${most})`;
    fail(connectors.badOption(optionPlace(table, key('min')), "'min' is above 'max'.", 'Swap the two.', flink));
  };
  const bound = (name: string): number | undefined => optionValue(table, key(name), numberValue);
  if (isApproximate(type)) {
    const [least, most] = checkOrder(
      bound('min') ?? 0,
      bound('max') ?? (type.name === 'FLOAT' ? 3.4e38 : Number.MAX_VALUE),
    );
    const round = type.name === 'FLOAT' ? Math.fround : Number;
    return () => {
      const share = random();
      return round(least * (1 - share) + most * share);
    };
  }
  const limit = type.name === 'DECIMAL' ? 10n ** BigInt(type.precision) : 1n << BigInt(bitsOf(type) - 1);
  const exactBound = (name: string): bigint | undefined => {
    if (isInteger(type)) return optionValue(table, key(name), bigIntegerValue);
    const scaled = type.name === 'DECIMAL' ? parseDecimal(String(bound(name)), type.precision, type.scale) : undefined;
    return scaled === undefined || scaled === null ? undefined : BigInt(scaled);
  };
  const within = (value: bigint): bigint => (value < -limit ? -limit : value >= limit ? limit - 1n : value);
  const [least, most] = checkOrder(
    within(exactBound('min') ?? (isInteger(type) ? -limit : 0n)),
    within(exactBound('max') ?? limit),
  );
  return () => exact(randomInteger(random, least, most));
}

function randomText({ table, column, key, random }: FieldOptions, type: TextType): Field {
  const custom = optionValue(table, key('length'), integerValue(0));
  if (custom !== undefined && (type.name === 'CHAR' || custom > type.length)) {
    const flink =
      type.name === 'CHAR'
        ? `Custom length for fixed-length type (CHAR/BINARY) field '${column.name}' is not supported.`
        : `Custom length '${custom}' for variable-length type (VARCHAR/STRING/VARBINARY/BYTES) field '${column.name}' should be shorter than '${type.length}' defined in the schema.`;
    const message = `The length of \`${column.name}\` is set by its type, ${typeName(type)}.`;
    refuseOption(table, key('length'), message, 'Remove the option, or declare the column as STRING.', flink);
  }
  const longest = custom ?? (type.length === MAX_LENGTH ? DEFAULT_TEXT_LENGTH : type.length);
  if (longest > MAX_TEXT_LENGTH) {
    fail(
      general.pastLimit(
        optionPlace(table, key('length')),
        'The length of generated text',
        `${MAX_TEXT_LENGTH} characters`,
      ),
    );
  }
  const varies = optionValue(table, key('var-len'), booleanValue) ?? false;
  return {
    options: ['length', 'var-len'],
    next(): string {
      const length = varies ? Math.ceil(random() * longest) : longest;
      let text = '';
      while (text.length < length) text += (random() * 2 ** 32).toString(16).padStart(8, '0');
      return text.slice(0, length);
    },
  };
}
