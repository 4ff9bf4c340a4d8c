import type { TypeName } from '../../grammar/syntax/index.js';
import { fail } from '../diagnostics/diagnostic.js';
import { general } from '../diagnostics/general.js';
import { nearest } from '../diagnostics/nearest.js';
import { types } from '../diagnostics/types.js';
import { decimalType, MAX_PRECISION } from './decimal.js';
import { MAX_LENGTH, nullable, type SimpleType, type SqlType, STRING, timeAttributeOf } from './types.js';

type Resolver = (parameters: readonly number[], syntax: TypeName) => SqlType;

function simple(name: SimpleType['name']): Resolver {
  return () => ({ name, nullable: false });
}

function timed(name: 'TIME' | 'TIMESTAMP' | 'TIMESTAMP_LTZ', usual: number, most: number): Resolver {
  return ([precision = usual]) => ({ name, precision: Math.min(precision, most), nullable: false });
}

function text(name: 'CHAR' | 'VARCHAR', usual: number): Resolver {
  return ([length = usual]) => ({ name, length: Math.min(length, MAX_LENGTH), nullable: false });
}

const decimal: Resolver = ([declared = 10, scale = 0], syntax) => {
  const precision = Math.min(declared, MAX_PRECISION);
  if (precision < 1 || scale > precision) fail(types.badDecimalSize(syntax.range, precision, scale));
  return decimalType(precision, scale);
};

const RESOLVERS: Readonly<Record<string, Resolver>> = {
  BOOLEAN: simple('BOOLEAN'),
  TINYINT: simple('TINYINT'),
  SMALLINT: simple('SMALLINT'),
  INT: simple('INT'),
  INTEGER: simple('INT'),
  BIGINT: simple('BIGINT'),
  FLOAT: simple('FLOAT'),
  DOUBLE: simple('DOUBLE'),
  DECIMAL: decimal,
  DEC: decimal,
  NUMERIC: decimal,
  STRING: () => STRING,
  VARCHAR: text('VARCHAR', MAX_LENGTH),
  CHAR: text('CHAR', 1),
  CHARACTER: text('CHAR', 1),
  DATE: simple('DATE'),
  TIME: timed('TIME', 0, 3),
  TIMESTAMP: timed('TIMESTAMP', 6, 9),
  TIMESTAMP_LTZ: timed('TIMESTAMP_LTZ', 6, 9),
};

const UNSUPPORTED = ['ARRAY', 'MAP', 'MULTISET', 'ROW', 'RAW', 'BYTES', 'BINARY', 'VARBINARY', 'VARIANT', 'INTERVAL'];

/** Other databases' names, and Flink's for the same. */
const HABITS: Readonly<Record<string, string>> = {
  TEXT: 'STRING',
  VARCHAR2: 'VARCHAR',
  NVARCHAR: 'VARCHAR',
  JSON: 'STRING',
  UUID: 'STRING',
  LONG: 'BIGINT',
  INT64: 'BIGINT',
  SERIAL: 'INT',
  NUMBER: 'DECIMAL(p, s)',
  REAL: 'FLOAT',
  FLOAT64: 'DOUBLE',
  BOOL: 'BOOLEAN',
  DATETIME: 'TIMESTAMP(3)',
  TIMESTAMPTZ: 'TIMESTAMP_LTZ(3)',
};

export function resolveType(syntax: TypeName): SqlType {
  const name = syntax.name.toUpperCase();
  if (UNSUPPORTED.includes(name)) fail(general.notSupported(syntax.range, `The type ${name}`));
  const resolve = RESOLVERS[name];
  if (!resolve) {
    const meant = HABITS[name] ?? nearest(name, Object.keys(RESOLVERS));
    fail(types.unknownType(syntax.range, syntax.name, syntax.parameters.length > 0, meant));
  }
  return nullable(resolve(syntax.parameters, syntax), !syntax.notNull);
}

function sizeOf(type: SqlType): string {
  if (type.name === 'DECIMAL') return `(${type.precision}, ${type.scale})`;
  return 'precision' in type ? `(${type.precision})` : 'length' in type ? `(${type.length})` : '';
}

function attributeOf(type: SqlType): string {
  const attribute = timeAttributeOf(type);
  return attribute ? ` *${attribute.toUpperCase()}*` : '';
}

/** As DESCRIBE prints it, without NOT NULL. */
export function typeName(type: SqlType): string {
  if (type.name === 'VARCHAR' && type.length === MAX_LENGTH) return 'STRING';
  if (type.name === 'TIMESTAMP_LTZ') return `TIMESTAMP_LTZ${sizeOf(type)}${attributeOf(type)}`;
  return serializedTypeName(type) + attributeOf(type);
}

export function fullTypeName(type: SqlType): string {
  return typeName(type) + (type.nullable ? '' : ' NOT NULL');
}

/** As SHOW CREATE TABLE prints it, without NOT NULL. */
export function serializedTypeName(type: SqlType): string {
  if (type.name === 'TIMESTAMP_LTZ') return `TIMESTAMP${sizeOf(type)} WITH LOCAL TIME ZONE`;
  // Outside its plans, Flink forgets the precision of a TIME.
  if (type.name === 'TIME') return 'TIME(0)';
  if (type.name === 'INTERVAL_DAY_TIME') return 'INTERVAL SECOND(3)';
  return type.name === 'INTERVAL_YEAR_MONTH' ? 'INTERVAL MONTH' : type.name + sizeOf(type);
}

/** As plans and the validator's messages print it, without the character set or NOT NULL. */
export function planTypeName(type: SqlType): string {
  if (type.name === 'INT') return 'INTEGER';
  if (type.name === 'TIMESTAMP_LTZ' && !type.attribute) return `TIMESTAMP_WITH_LOCAL_TIME_ZONE${sizeOf(type)}`;
  return 'qualifier' in type ? `INTERVAL ${type.qualifier}` : type.name + sizeOf(type) + attributeOf(type);
}
