interface Common {
  readonly nullable: boolean;
}

export interface SimpleType extends Common {
  /** NULL is the type of a bare NULL literal; SYMBOL that of a flag such as a time unit. */
  readonly name:
    | 'BOOLEAN'
    | 'TINYINT'
    | 'SMALLINT'
    | 'INT'
    | 'BIGINT'
    | 'FLOAT'
    | 'DOUBLE'
    | 'DATE'
    | 'NULL'
    | 'SYMBOL';
}

export interface DecimalType extends Common {
  readonly name: 'DECIMAL';
  readonly precision: number;
  readonly scale: number;
}

export interface TextType extends Common {
  readonly name: 'CHAR' | 'VARCHAR';
  readonly length: number;
}

export interface TimeType extends Common {
  readonly name: 'TIME';
  readonly precision: number;
}

export type TimeAttribute = 'rowtime' | 'proctime';

export interface TimestampType extends Common {
  readonly name: 'TIMESTAMP' | 'TIMESTAMP_LTZ';
  readonly precision: number;
  readonly attribute?: TimeAttribute;
}

export interface IntervalType extends Common {
  readonly name: 'INTERVAL_DAY_TIME' | 'INTERVAL_YEAR_MONTH';
  /** As plans print it after INTERVAL: `MINUTE`, `DAY(3)`, `HOUR TO MINUTE`. */
  readonly qualifier: string;
}

export type SqlType = SimpleType | DecimalType | TextType | TimeType | TimestampType | IntervalType;

export interface Column {
  readonly name: string;
  readonly type: SqlType;
}

export type ColumnIndex = number;

export const MAX_LENGTH = 2147483647;

// These are NOT NULL; `nullable` gives the other form.
export const BOOLEAN: SqlType = { name: 'BOOLEAN', nullable: false };
export const INT: SqlType = { name: 'INT', nullable: false };
export const BIGINT: SqlType = { name: 'BIGINT', nullable: false };
export const DOUBLE: SqlType = { name: 'DOUBLE', nullable: false };
export const DATE: SqlType = { name: 'DATE', nullable: false };
export const SYMBOL: SqlType = { name: 'SYMBOL', nullable: false };
export const STRING: SqlType = { name: 'VARCHAR', length: MAX_LENGTH, nullable: false };
export const TIMESTAMP_3: TimestampType = { name: 'TIMESTAMP', precision: 3, nullable: false };

export function nullable<T extends SqlType>(type: T, isNullable = true): T {
  return type.nullable === isNullable ? type : { ...type, nullable: isNullable };
}

export function isInteger(type: SqlType): boolean {
  return type.name === 'INT' || type.name === 'BIGINT' || type.name === 'SMALLINT' || type.name === 'TINYINT';
}

export function isApproximate(type: SqlType): boolean {
  return type.name === 'DOUBLE' || type.name === 'FLOAT';
}

export function isNumeric(type: SqlType): boolean {
  return isInteger(type) || isApproximate(type) || type.name === 'DECIMAL';
}

export function isText(type: SqlType): type is TextType {
  return type.name === 'VARCHAR' || type.name === 'CHAR';
}

export function isTimestamp(type: SqlType): type is TimestampType {
  return type.name === 'TIMESTAMP' || type.name === 'TIMESTAMP_LTZ';
}

export function isDatetime(type: SqlType): boolean {
  return isTimestamp(type) || type.name === 'DATE' || type.name === 'TIME';
}

export function isInterval(type: SqlType): type is IntervalType {
  return type.name === 'INTERVAL_DAY_TIME' || type.name === 'INTERVAL_YEAR_MONTH';
}

export function timeAttributeOf(type: SqlType): TimeAttribute | undefined {
  return isTimestamp(type) ? type.attribute : undefined;
}

/** The ordinary timestamp that a time attribute becomes once it no longer follows the stream's clock. */
export function materialized(type: SqlType): SqlType {
  if (!isTimestamp(type) || !type.attribute) return type;
  return { name: type.name, precision: type.precision, nullable: type.nullable };
}

/** Whether two types differ at most in nullability and in being a time attribute. */
export function sameType(a: SqlType, b: SqlType): boolean {
  if (a.name !== b.name) return false;
  if (a.name === 'DECIMAL') return a.precision === (b as DecimalType).precision && a.scale === (b as DecimalType).scale;
  if (isText(a)) return a.length === (b as TextType).length;
  return !('precision' in a) || a.precision === (b as TimeType).precision;
}
