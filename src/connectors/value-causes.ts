// Why a value does not read, as far as the value alone tells.

import type { TableColumn } from '../catalog/table.js';
import type { Cause } from '../diagnostics/data.js';
import { parseDouble } from '../sql/parse.js';
import { isInteger, isNumeric, isTimestamp, type SqlType } from '../sql/types.js';
import { valueParser } from './value-text.js';

export function causeInValue(column: TableColumn, text: string, format: 'csv' | 'json'): Cause {
  const { type } = column;
  if (format === 'csv' && /^(|null|\\N|n\/?a|none|-)$/i.test(text)) {
    return { fix: `If that stands for NULL, add 'csv.null-literal' = '${text}' to the table's options.` };
  }
  if (text !== text.trim() && valueParser(type, ' ')(text.trim()) !== undefined) {
    return { cause: 'This type takes no spaces around its value.', fix: 'Remove the spaces beside the delimiters.' };
  }
  const cause = isNumeric(type)
    ? causeInNumber(type, text)
    : isTimestamp(type) || type.name === 'DATE' || type.name === 'TIME'
      ? causeInTime(column, text, format)
      : undefined;
  return (
    cause ?? {
      fix: `Correct the value or the column's type. '${format}.ignore-parse-errors' = 'true' reads it as NULL.`,
    }
  );
}

function causeInNumber(type: SqlType, text: string): Cause | undefined {
  if (/^[+-]?\d+\.0+$/.test(text) && isInteger(type)) {
    return { cause: 'An integer has no decimal point.', fix: 'Remove it, or declare the column as DECIMAL or DOUBLE.' };
  }
  if (parseDouble(text) !== undefined) {
    return {
      cause: 'It is a number, but not one that this type holds.',
      fix: 'Declare a wider type, such as BIGINT, DOUBLE or a larger DECIMAL.',
    };
  }
  if (!/\p{Nd}/u.test(text)) return undefined;
  return {
    cause: 'A number has only ASCII digits, a sign and a decimal point: no spaces, units or thousands separators.',
    fix: 'Save the file with plain numbers, or declare the column as STRING and CAST it once REPLACE has cleaned it.',
  };
}

function causeInTime({ name, type }: TableColumn, text: string, format: 'csv' | 'json'): Cause | undefined {
  const computed = (source: string, expression: string): string =>
    `Declare \`${name}_raw\` ${source} in its place, and add \`${name}\` AS ${expression}.`;
  if (!/\d/.test(text)) return undefined;
  if (isTimestamp(type) && /^(\d{10}|\d{13})$/.test(text)) {
    const conversion = `TO_TIMESTAMP_LTZ(\`${name}_raw\`, ${text.length === 13 ? 3 : 0})`;
    return { cause: 'It looks like a count since 1970.', fix: computed('BIGINT', conversion) };
  }
  const zone = type.name === 'TIMESTAMP_LTZ' ? 'Z' : '';
  const expected =
    type.name === 'DATE' ? 'yyyy-MM-dd' : type.name === 'TIME' ? 'HH:mm:ss' : `yyyy-MM-dd HH:mm:ss${zone}`;
  if (text.replace(/\.\d{1,9}/, '').replace(/\d/g, '0') === expected.replace(/[yMdHms]/g, '0')) {
    return { cause: 'No such day or time exists.', fix: 'Correct the value.' };
  }
  const cause = `The file spells it another way than ${expected}, the one spelling that this type reads.`;
  if (
    format === 'json' &&
    isTimestamp(type) &&
    text[10] === 'T' &&
    /[\dZ]$/.test(text) &&
    !/[+-]\d\d:?\d\d$/.test(text)
  ) {
    const retype =
      text.endsWith('Z') === (zone === 'Z') ? '' : ' A final Z goes with TIMESTAMP_LTZ, and none with TIMESTAMP.';
    return { cause, fix: `Set 'json.timestamp-format.standard' = 'ISO-8601'.${retype}` };
  }
  if (type.name === 'TIME') return { cause, fix: computed('STRING', `CAST(\`${name}_raw\` AS TIME)`) };
  const parse = type.name === 'DATE' ? 'TO_DATE' : 'TO_TIMESTAMP';
  const pattern = patternOf(text);
  const fix = computed('STRING', `${parse}(\`${name}_raw\`, '${pattern ?? '<pattern>'}')`);
  return { cause, fix: pattern ? fix : `${fix} The pattern says which field is which, as in 'dd/MM/yyyy HH:mm'.` };
}

/** Only for text that starts with its year: 01/02/2026 could be either month. */
function patternOf(text: string): string | undefined {
  if (/^\d{8}$/.test(text)) return 'yyyyMMdd';
  if (!/^\d{4}(\D{1,2}\d{1,2}){2,5}(\.\d+)?Z?$/.test(text)) return undefined;
  const letters = [...'yMdHmsS'];
  return text.replace(/\d+|[A-Za-z']+/g, (part) =>
    /\d/.test(part) ? (letters.shift() ?? '').repeat(part.length) : `''${part}''`,
  );
}
