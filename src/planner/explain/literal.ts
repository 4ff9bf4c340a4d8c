import type { Constant, RangeEnd, Search, ValueRange } from '../../sql/expression.js';
import { formatter } from '../../sql/format.js';
import { formatTime } from '../../sql/time/print.js';
import { planTypeName } from '../../sql/type-names.js';
import { type Column, isApproximate, isInterval, isText, type SqlType } from '../../sql/types.js';
import type { Value } from '../../sql/values.js';
import { binaryExpansion, plainNumeral, scientificNumeral, withoutTrailingZeros } from './numerals.js';
import { isTerse, type Section } from './plan-line.js';

export function printType(type: SqlType, section: Section): string {
  const name = planTypeName(type);
  return isText(type) && !isTerse(section) ? `${name} CHARACTER SET "UTF-16LE"` : name;
}

export function printRowType(columns: readonly Column[]): string {
  return `RecordType(${columns.map(({ name, type }) => `${planTypeName(type)} ${name}`).join(', ')})`;
}

export function printLiteral(literal: Constant, section: Section): string {
  const { value, type } = literal;
  if (!isTerse(section)) return withType(printUntypedLiteral(literal), value, type);
  if (value === null || isInterval(type)) return `${printUntypedLiteral(literal)}:${printType(type, section)}`;
  if (type.name === 'SYMBOL') return String(value);
  return isText(type) ? `'${value}'` : printUntypedLiteral(literal);
}

export function printUntypedLiteral({ value, type, written }: Omit<Constant, 'kind'>): string {
  if (value === null) return 'null';
  if (written !== undefined) return /e/i.test(written) ? scientificNumeral(written) : plainNumeral(written);
  switch (type.name) {
    case 'CHAR':
    case 'VARCHAR':
      return `_UTF-16LE'${String(value).replaceAll("'", "''")}'`;
    case 'SYMBOL':
      return `FLAG(${value})`;
    case 'DECIMAL':
      return plainNumeral(`${value}e${-type.scale}`);
    case 'FLOAT':
    case 'DOUBLE':
      return printApproximate(Number(value), type);
    case 'TIME':
      return withoutTrailingZeros(formatTime(Number(value), type.precision));
    case 'DATE':
    case 'TIMESTAMP':
    case 'TIMESTAMP_LTZ':
      return withoutTrailingZeros(formatter(type, 'UTC')(value));
    default:
      return String(value);
  }
}

function printApproximate(value: number, type: SqlType): string {
  if (!Number.isFinite(value)) return String(value);
  return scientificNumeral(
    type.name === 'FLOAT' ? Number(value.toPrecision(7)).toExponential() : binaryExpansion(value),
  );
}

/** The rows of a VALUES list. */
export function printTuples(rows: readonly (readonly Constant[])[]): string {
  return `[${rows.map((row) => `{ ${row.map(printUntypedLiteral).join(', ')} }`).join(', ')}]`;
}

/** Whether a literal of this type is known by its look alone. */
export function goesUntyped(value: Value, type: SqlType): boolean {
  if (value === null) return false;
  return type.name === 'CHAR' ? String(value).length >= type.length : isEvidentType(type);
}

function isEvidentType(type: SqlType): boolean {
  if (type.name === 'TIME' || type.name === 'TIMESTAMP') return type.precision === 0;
  return type.name === 'BOOLEAN' || type.name === 'INT' || type.name === 'SYMBOL' || type.name === 'DATE';
}

function withType(text: string, value: Value, type: SqlType): string {
  return goesUntyped(value, type) ? text : `${text}:${printType(type, 'physical')}`;
}

/** The second operand of SEARCH: `Sarg[1, [3..5); NULL AS TRUE]`. */
export function printSarg({ ranges, valueType, ifNull }: Search, section: Section): string {
  const nulls = ifNull === null ? '' : `; NULL AS ${ifNull ? 'TRUE' : 'FALSE'}`;
  const sarg = `Sarg[${ranges.map((range) => printRange(range, (end) => printEnd(end, valueType, section))).join(', ')}${nulls}]`;
  return isTerse(section) || isEvidentType(valueType) ? sarg : `${sarg}:${printType(valueType, section)}`;
}

function printRange({ low, high }: ValueRange, print: (end: RangeEnd) => string): string {
  if (low && high && low.value === high.value) return print(low);
  const from = low ? `${low.included ? '[' : '('}${print(low)}` : '(-∞';
  return `${from}..${high ? `${print(high)}${high.included ? ']' : ')'}` : '+∞)'}`;
}

function printEnd(end: RangeEnd, type: SqlType, section: Section): string {
  const { value } = end;
  if (isApproximate(type)) {
    return isTerse(section) ? plainNumeral(String(value)) : withType(scientificNumeral(String(value)), value, type);
  }
  const text = printUntypedLiteral({ ...end, type });
  return isTerse(section) ? text : withType(type.name === 'BIGINT' ? `${text}L` : text, value, type);
}
