import { physicalColumns, type Table, type TableColumn } from '../../catalog/table.js';
import { data, JACKSON } from '../../diagnostics/data.js';
import { type DataPlace, type Diagnostic, fail } from '../../diagnostics/diagnostic.js';
import { parseScaled } from '../../sql/parse.js';
import { isText, type SqlType } from '../../sql/types.js';
import type { Row, Value } from '../../sql/values.js';
import type { Reading } from '../format.js';
import { causeInValue } from '../value-causes.js';
import { type TimeSeparator, type ValueParser, valueParser } from '../value-text.js';
import { compact, fieldsOf, partsOf } from './source-text.js';

export interface JsonReading extends Reading {
  readonly separator: TimeSeparator;
  readonly failsOnMissingField: boolean;
}

type JsonObject = Readonly<Record<string, unknown>>;

/** Gives a line's rows: one for an object, one for each element of an array, none for a blank line. */
export function lineReader(table: Table, reading: JsonReading): (line: string, at: DataPlace) => Row[] {
  const { used, mismatches, separator, failsOnMissingField } = reading;
  const columns = used.map((index) => physicalColumns(table)[index]);
  const parsers = columns.map(({ type }) => stringParser(type, separator));

  function rowOf(object: JsonObject, json: string, at: DataPlace): Row {
    let sources: Map<string, string> | undefined;
    return columns.map((column, i): Value => {
      const field = Object.hasOwn(object, column.name) ? object[column.name] : undefined;
      if (field === undefined && failsOnMissingField) fail(data.missingJsonField(at, column.name));
      if (field === undefined || field === null) return null;
      let text = typeof field === 'object' ? '' : String(field);
      if (typeof field === 'object' || (typeof field === 'number' && mayHaveLostDigits(column.type, json))) {
        sources ??= fieldsOf(json);
        text = sources.get(column.name) ?? text;
      }
      if (typeof field === 'object') text = compact(text);
      const value = parsers[i](typeof field === 'number' ? numberFor(column.type, text) : text);
      if (value === true) mismatches.checkTrue(at, column, text);
      return value === undefined ? badValue(column, text, at) : value;
    });
  }

  function badValue(column: TableColumn, text: string, at: DataPlace): null {
    return mismatches.badValue(at, column, text, () => ({
      ...causeInValue(column, text, 'json'),
      flink: `org.apache.flink.formats.json.JsonParseException: Fail to deserialize at field: ${column.name}.`,
    }));
  }

  return (line, at) => {
    if (line.trim() === '') return [];
    const parsed = parse(line);
    if (isObject(parsed)) return [rowOf(parsed, line, at)];
    if (Array.isArray(parsed) && parsed.every(isObject))
      return partsOf(line).map((json, i) => rowOf(parsed[i], json, at));
    mismatches.dropRow(() => badLine(line, parsed !== undefined, at));
    return [];
  };
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Stricter than CSV for dates and times, and looser for decimals. */
function stringParser(type: SqlType, separator: TimeSeparator): ValueParser {
  const parser = valueParser(type, separator);
  if (type.name === 'DATE') return (text) => (text.length === 10 ? parser(text) : undefined);
  if (type.name === 'TIME') return (text) => (text.length >= 8 ? parser(text) : undefined);
  return type.name === 'DECIMAL' ? (text) => parser(text.trim()) : parser;
}

/** Text keeps a number's spelling, and a double holds 15 digits. */
function mayHaveLostDigits(type: SqlType, json: string): boolean {
  return isText(type) || ((type.name === 'BIGINT' || type.name === 'DECIMAL') && /[\d.]{16}/.test(json));
}

/** INT and BIGINT drop a number's fraction; the narrower integers refuse it. */
function numberFor(type: SqlType, text: string): string {
  const hasFraction = (type.name === 'INT' || type.name === 'BIGINT') && /[.e]/i.test(text);
  return hasFraction ? String(parseScaled(text, 0, 'down') ?? text) : text;
}

function badLine(line: string, isJson: boolean, at: DataPlace): Diagnostic {
  const text = line.trim();
  const isCut = /^[[{]/.test(text) && !/[\]}]$/.test(text);
  const cause = isCut ? 'It may be cut short, or the file may spread a value over several lines.' : syntaxCause(text);
  const fix =
    "Write one whole object on each line, as `jq -c` does. 'json.ignore-parse-errors' = 'true' drops other lines.";
  return data.badJsonLine(at, line, { cause, fix }, lineReason(text, isJson, isCut));
}

function syntaxCause(text: string): string | undefined {
  if (/^(#|\/[/*])/.test(text)) return 'JSON has no comments.';
  if (/,\s*[\]}]/.test(text)) return 'JSON allows no comma before a closing bracket.';
  if (/:\s*-?(NaN|Infinity)\b/.test(text)) return 'JSON has NaN and Infinity only as strings, in quotes.';
  return /^\{\s*'/.test(text) ? 'JSON strings take double quotes.' : undefined;
}

function lineReason(text: string, isJson: boolean, isCut: boolean): string {
  if (isJson) return `${JACKSON}.databind.JsonMappingException: No content to map due to end-of-input`;
  if (isCut) {
    const source = 'REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1';
    const open = `${text[0] === '[' ? 'Array' : 'Object'} (start marker at [Source: ${source}])`;
    return `${JACKSON}.core.io.JsonEOFException: Unexpected end-of-input: expected close marker for ${open}`;
  }
  const word = /^\p{L}[\p{L}\d_]*/u.exec(text)?.[0];
  const expected = "was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')";
  return `${JACKSON}.core.JsonParseException: ${word ? `Unrecognized token '${word}': ${expected}` : 'Unexpected character'}`;
}
